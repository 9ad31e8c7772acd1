import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/engines/time/zone.ts';
import { exportFile } from '../../src/formats/export-file.ts';
import { readImport } from '../../src/formats/read-import.ts';
import { english } from '../../src/locales/translate.ts';
import { addPhoto, clearExpiredPhotos } from '../../src/managers/photos/album.ts';
import { prepareImport } from '../../src/managers/transfer.ts';
import type { Core } from '../../src/runtime/core.ts';
import { sweepPhotos } from '../../src/runtime/photo-sweeper.ts';
import { listPhotos, readPhoto } from '../../src/store/photos.ts';
import { keepPhoto, prints } from '../support/photos.ts';
import { foundHome, type NewPlace, open, START, visit } from './home.ts';

export function photoTests(newPlace: NewPlace) {
  async function album() {
    const store = await open(await newPlace());
    const home = await foundHome(store);
    await home.must('edit', { chore: 'Tidy', photo_proof: 'optional' });
    const ana = (await home.member('Ana')).id;
    async function add(bytes?: number) {
      await home.clock.advanceTo(home.clock.now() + 1000);
      return keepPhoto(home.households, home.id, ana, bytes);
    }
    async function prove(command: 'claim' | 'complete', bytes?: number) {
      const photo = await add(bytes);
      await home.must(command, { chore: 'Tidy', member: command === 'claim' ? 'Ana' : 'Ben', photo });
      return photo;
    }
    async function picture(member: string, bytes?: number) {
      const photo = await add(bytes);
      await home.must('edit_member', { member, picture: `photo:${photo}` });
      return photo;
    }
    const kept = async () => (await listPhotos(store, home.id)).map(({ id }) => id);
    return { ...home, ana, add, prove, picture, kept };
  }

  it('keeps both sizes byte for byte, for their household alone, and through export and import', async () => {
    const home = await album();
    const [face, proof] = [await home.picture('Ana'), await home.prove('claim')];
    expect(await readPhoto(home.store, 'other', face, 'full')).toBeUndefined();

    const before = await home.archive();
    const read = readImport(Buffer.from(JSON.stringify(exportFile(before))), {
      now: START,
      language: english,
      defaultName: '',
    });
    const copy = visit(await open(await newPlace()), home.id, home.clock);
    const prepared = await prepareImport(copy.households, read.ok ? read.reading.content : expect.fail(), home.id);
    await copy.households.create(prepared.ok ? prepared.work : expect.fail());
    expect((await copy.archive()).photos).toEqual(before.photos);
    expect((await copy.member('Ana')).picture).toBe(`photo:${face}`);
    expect((await copy.stored()).chores.flatMap(({ claims }) => claims)).toMatchObject([{ photo: proof }]);
    for (const size of ['full', 'small'] as const) {
      expect(await readPhoto(copy.store, home.id, proof, size)).toEqual(prints()[size]);
    }
  });

  it('sweeps an unused upload after a day and a proof after 90, but never one in use', async () => {
    const home = await album();
    const [face, waiting, proof] = [await home.picture('Ana'), await home.prove('claim'), await home.prove('complete')];
    const unused = await home.add();
    const core = { households: home.households, log: { error: expect.fail } } as unknown as Core;
    const stop = sweepPhotos(core, home.clock);
    const keptAfter = async (time: number) => {
      await home.clock.advanceTo(START + time);
      return home.kept();
    };
    expect(await keptAfter(DAY - HOUR)).toEqual([face, waiting, proof, unused]);
    expect(await keptAfter(DAY + HOUR)).toEqual([face, waiting, proof]);
    await stop();
    // The sweeps between would find nothing.
    for (const [time, kept] of [
      [90 * DAY - HOUR, [face, waiting, proof]],
      [90 * DAY + HOUR, [face, waiting]],
    ] as const) {
      await home.clock.advanceTo(START + time);
      await clearExpiredPhotos(home.households, home.id);
      expect(await home.kept()).toEqual(kept);
    }
    await home.must('remove_member', { member: 'Ana' });
    expect(await home.kept()).not.toContain(face);
  });

  it('keeps a member’s 20 newest unused uploads', async () => {
    const home = await album();
    const added = [];
    for (let count = 0; count < 22; count += 1) added.push(await home.add());
    expect(await home.kept()).toEqual(added.slice(2));
  });

  it('makes room in a full household by dropping the oldest proofs, and refuses when only needed ones are left', async () => {
    const home = await album();
    const [face, , newer] = [await home.picture('Ana'), await home.prove('complete'), await home.prove('complete')];
    // Sizes are stated rather than stored, which spares the test 100 MB.
    await home.store.db.updateTable('photos').set({ bytes: 33_333_000 }).execute();
    const waiting = await home.prove('claim', 2000);
    expect(await home.kept()).toEqual([face, newer, waiting]);

    await home.store.db.updateTable('photos').set({ bytes: 50_000_000 }).execute();
    const refused = await addPhoto(home.households, { ...home.admin, member: home.ana }, prints());
    expect(refused).toEqual({ ok: false, refusal: { code: 'photos_full', limit: 100 } });
    expect(await home.kept()).toEqual([face, newer, waiting]);
  });
}
