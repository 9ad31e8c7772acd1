import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import { findAccount } from '../../src/store/access.ts';
import { listHouseholds } from '../../src/store/households.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { insertPhoto } from '../../src/store/write/photo-rows.ts';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';
import { foundHome, type Home, liveALittle, type NewPlace, open, type Place, START, visit } from './home.ts';
import { livedIn, UPGRADE } from './migrations.ts';

export function cli({ folder, databaseUrl }: Place, args: string[], now = START) {
  return pitchin([...args, '--data', folder, ...(databaseUrl ? ['--database-url', databaseUrl] : [])], { now });
}

export async function backUp(place: Place) {
  const { out, err } = await cli(place, ['backup']);
  expect(err).toBe('');
  return out.replace('Backed up to ', '');
}

async function signUp(home: Home, name: string, username = name.toLowerCase()) {
  const account = { member: (await home.member(name)).id, username, password_hash: 'hash' };
  await home.households.writeAccess([{ write: 'set_account', household: home.id, account }]);
}

/** With a past, a sign-in and a photo. */
export async function furnished(place: Place) {
  const home = await foundHome(await open(place));
  await liveALittle(home);
  await signUp(home, 'Ana');
  const photo = { id: 'p1', member: (await home.member('Ana')).id, created_at: START, proof_at: START };
  const bytes = Uint8Array.from({ length: 70_000 }, (_, index) => index % 256);
  await home.households.writeRows([insertPhoto(home.id, photo, { full: bytes, small: bytes.slice(0, 300) })]);
  const archive = await home.archive();
  await home.store.close();
  return archive;
}

/** The same, but for the line in history that says so. */
export function expectRestored(found: Archive, archive: Archive) {
  expect(found.history.at(-1)?.signal.type).toBe('backup_restored');
  const history = found.history.filter(({ signal }) => signal.type !== 'backup_restored');
  expect({ ...found, history, household: { ...found.household, sequence: archive.household.sequence } }).toEqual(
    archive,
  );
}

export function backupTests(newPlace: NewPlace) {
  it('are taken beside a server that is writing, each as of one moment, for its owner alone', async () => {
    const place = await newPlace();
    const home = await foundHome(await open(place));
    for (let done = 0; done < 4; done += 1) await home.must('complete', { chore: 'Tidy', member: 'Ana' });
    let writing = true;
    const writes = (async () => {
      while (writing) await home.must('complete', { chore: 'Tidy', member: 'Ana' });
    })();
    const file = await backUp(place).finally(() => {
      writing = false;
    });
    await writes;
    expect(statSync(file).mode & 0o777).toBe(0o600);

    const elsewhere = await newPlace();
    await cli(elsewhere, ['restore', file, '--all']);
    const { household, ledger } = await visit(await open(elsewhere), 'home').archive();
    const payments = ledger.filter(({ source }) => source === 'chore');
    expect(payments.length).toBeGreaterThan(3);
    expect(household.members[1]).toMatchObject({ completed: payments.length, points: payments.length / 10 });
  });

  it('restore a whole server, after backing up what they replace', async () => {
    const place = await newPlace();
    const archive = await furnished(place);
    const now = archive.household.settled_at;
    const file = await backUp(place);
    const store = await open(place);
    await foundHome(store, 'later');
    const home = visit(store, 'home');
    await home.must('remove_member', { member: 'Ana' });
    const changed = await home.archive();
    await store.close();

    const { out } = await cli(place, ['restore', file, '--all'], now);
    const restored = await open(place);
    const found = await visit(restored, 'home').archive();
    expectRestored(found, archive);
    expect(found.household.sequence).toBeGreaterThan(changed.household.sequence);
    expect(await listHouseholds(restored, 9)).toHaveLength(1);
    expect(await findAccount(restored, 'ana')).toBeDefined();
    await restored.close();

    await cli(place, ['restore', /before is in (.*)/.exec(out)?.[1] ?? '', '--all'], now);
    const undone = await open(place);
    expectRestored(await visit(undone, 'home').archive(), changed);
    expect(await listHouseholds(undone, 9)).toHaveLength(2);
  });

  it('restore one household, and leave the others and today’s sign-ins as they are', async () => {
    const place = await newPlace();
    const archive = await furnished(place);
    let store = await open(place);
    const other = await foundHome(store, 'other');
    const file = await backUp(place);
    await other.must('complete', { chore: 'Tidy', member: 'Ana' });
    const untouched = await other.archive();
    const home = visit(store, 'home');
    await home.must('add_member', { name: 'Newcomer' });
    await signUp(home, 'Newcomer');
    await signUp(home, 'Ana', 'renamed');
    await store.close();

    expect((await cli(place, ['restore', file, '--household', 'home'], archive.household.settled_at)).err).toBe('');
    store = await open(place);
    expectRestored(await visit(store, 'home').archive(), archive);
    expect(await visit(store, 'other').archive()).toEqual(untouched);
    const accounts = await Promise.all(['renamed', 'ana', 'newcomer'].map((name) => findAccount(store, name)));
    expect(accounts.map(Boolean)).toEqual([true, false, false]);
  });

  it('bring a household to another server with its sign-ins, unless those are taken there', async () => {
    const [from, free, taken] = [await newPlace(), await newPlace(), await newPlace()];
    await furnished(from);
    const file = await backUp(from);
    const local = await foundHome(await open(taken), 'local');
    await signUp(local, 'Ana');
    await local.store.close();

    expect((await cli(free, ['restore', file, '--household', 'home'])).code).toBe(0);
    expect(await findAccount(await open(free), 'ana')).toMatchObject({ household: 'home' });
    expect((await cli(taken, ['restore', file, '--household', 'home'])).err).toContain('in use by another household');
    expect(await listHouseholds(await open(taken), 9)).toMatchObject([{ id: 'local' }]);
  });

  it('blame nobody for the days since', async () => {
    const place = await newPlace();
    await (await foundHome(await open(place))).store.close();
    await cli(place, ['restore', await backUp(place), '--all'], START + 9 * DAY);
    const home = visit(await open(place), 'home');
    expect(await home.member('Ben')).toMatchObject({ missed: 0, points: 10 });
    expect((await home.stored()).settled_at).toBeGreaterThan(START + 8 * DAY);
  });

  it('are taken before an upgrade, afresh each time that it is tried', async () => {
    const place = await newPlace();
    await livedIn(place);
    expect((await cli(place, ['restore'])).out).toContain('no backups');
    await expect(open(place, { migrations: [...MIGRATIONS, ['nonsense']] })).rejects.toThrow();
    const home = visit(await open(place), 'home');
    await home.must('add_member', { name: 'Cem' });
    const archive = await home.archive();
    await home.store.close();
    await open(place, { migrations: UPGRADE });

    const [newest = '', ...older] = (await cli(place, ['restore'])).out.split('\n');
    expect([newest, older.length]).toEqual([expect.stringContaining('before-upgrade'), 1]);
    const elsewhere = await newPlace();
    await cli(elsewhere, ['restore', newest, '--all'], archive.household.settled_at);
    expectRestored(await visit(await open(elsewhere), 'home').archive(), archive);
  });

  it('change nothing without an explicit choice, or from a file that will not do', async () => {
    const place = await newPlace();
    const archive = await livedIn(place);
    const file = await backUp(place);
    const bytes = readFileSync(file);
    const newer = { folder: scratch() };
    await (await open(newer, { migrations: UPGRADE })).close();
    const cases: [string[], string][] = [
      [[file], 'Say what to restore: --all for the whole server, or --household with home (Home).'],
      [[file, '--all', '--household', 'home'], 'Say what to restore'],
      [[file, '--household', 'nobody'], 'no household with the id “nobody”'],
      [[file, '--household', ''], 'no household with the id'],
      [[`${file}.missing`, '--all'], 'no such file'],
      [[place.folder, '--all'], 'it is a folder'],
      [[scratchFile('empty.db', ''), '--all'], 'not a Pitchin backup'],
      [[scratchFile('export.json', JSON.stringify(archive)), '--all'], 'pitchin import'],
      [[scratchFile('cut.db', bytes.subarray(0, bytes.length / 2)), '--all'], 'damaged'],
      [[scratchFile('spoilt.db', Buffer.from(bytes).fill(7, 40_960, 61_440)), '--all'], 'damaged'],
      [[join(newer.folder, 'pitchin.db'), '--all'], 'newer Pitchin'],
    ];
    for (const [args, words] of cases) {
      expect(await cli(place, ['restore', ...args])).toEqual({ code: 2, out: '', err: expect.stringContaining(words) });
    }
    expect(await visit(await open(place), 'home').archive()).toEqual(archive);
    expect(readdirSync(join(place.folder, 'backups'))).toHaveLength(1);
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  it('stop an upgrade that cannot be backed up', async () => {
    const place = await newPlace();
    const archive = await livedIn(place);
    writeFileSync(join(place.folder, 'backups'), '');
    await expect(open(place, { migrations: UPGRADE })).rejects.toMatchObject({ key: 'failures.unwritable_backups' });
    expect(await visit(await open(place), 'home').archive()).toEqual(archive);
  });
}
