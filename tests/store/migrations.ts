import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { foundHome, liveALittle, type NewPlace, open, type Place, visit } from './home.ts';

export const UPGRADE = [...MIGRATIONS, ["update households set settings = replace(settings, 'Home', 'Upgraded')"]];

export async function livedIn(place: Place) {
  const home = await foundHome(await open(place));
  await liveALittle(home);
  const archive = await home.archive();
  await home.store.close();
  return archive;
}

export function migrationTests(newPlace: NewPlace) {
  it('are safe to run again', async () => {
    const place = await newPlace();
    const archive = await livedIn(place);
    const store = await open(place);
    await sql`delete from migrations`.execute(store.db);
    await store.close();

    expect(await visit(await open(place), 'home').archive()).toEqual(archive);
  });

  it('upgrade a database, which the older version then refuses', async () => {
    const place = await newPlace();
    await livedIn(place);
    await (await open(place, { migrations: UPGRADE })).close();

    await expect(open(place)).rejects.toMatchObject({ key: 'failures.newer_database' });
    const upgraded = visit(await open(place, { migrations: UPGRADE }), 'home');
    expect((await upgraded.stored()).settings.name).toBe('Upgraded');
  });

  it('change nothing when one fails half-way', async () => {
    const place = await newPlace();
    const archive = await livedIn(place);

    await expect(open(place, { migrations: [...UPGRADE, ['update nowhere set a = 1']] })).rejects.toThrow();
    expect(await visit(await open(place), 'home').archive()).toEqual(archive);
  });
}
