import { describe, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { acrossServers } from '../access/two-servers.ts';
import { scratch } from '../support/cli.ts';
import { withPostgres } from '../support/postgres.ts';
import { withWall } from '../support/wall.ts';

const postgres = withPostgres();

async function open(databaseUrl: string) {
  const store = await openStore({ folder: scratch(), databaseUrl, access: 'owner', create: true });
  onTestFinished(() => store.close());
  return store;
}

it('keeps tablets and PINs in PostgreSQL', async () => {
  const store = await open(await postgres.newDatabase());
  const { home, tablet, setPin } = await withWall(undefined, { store });
  await setPin('Pat');
  expect([await tablet.unlock('Pat', '0000'), await tablet.unlock('Pat')]).toEqual(['wrong_pin', undefined]);
  await tablet.act('cards', { member: 'Ana', one_card: true });
  expect(await home.sam.get('tablets')).toMatchObject([{ paired: true, one_card: [home.idOf('Ana')] }]);
  expect((await tablet.wall()).unlocked).toBe(home.idOf('Pat'));
  await home.pat.send('DELETE', 'members/Pat/pin');
  expect((await tablet.wall()).unlocked).toBeNull();
  await home.sam.send('DELETE', `tablets/${tablet.id}`);
  expect((await tablet.wall()).code).toBe('not_signed_in');
});

describe('on two servers', () =>
  acrossServers(async () => {
    const databaseUrl = await postgres.newDatabase();
    return [await open(databaseUrl), await open(databaseUrl)];
  }));
