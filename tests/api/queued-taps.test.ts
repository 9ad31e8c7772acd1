// What the app's queue relies on: a tap that has waited lands in its own round or nowhere.
import { describe, expect, it } from 'vitest';
import { scratch } from '../support/cli.ts';
import { DISHES, testServer } from '../support/server.ts';
import { withWall } from '../support/wall.ts';

const BOTH = { assignees: ['Ana', 'Ben'] };
const key = { 'Idempotency-Key': 'tap' };

async function queued(settings: object = {}) {
  const server = await testServer({ backups: scratch() });
  const home = await server.household([{ ...DISHES, ...settings }]);
  const { round } = (await home.ana.get('board')).chores[0].shares[0];
  const tap = { member: 'Ana', for: 'Ana', round, made_at: '2027-03-01T09:00' };
  await server.at('2027-03-01T10:00');
  return { server, ...home, tap };
}
type Queued = Awaited<ReturnType<typeof queued>>;

const nextDay = ({ server }: Queued) => server.at('2027-03-02T10:00');
const ok = async (sent: Promise<{ status: number }>) => expect((await sent).status).toBe(200);

describe('a queued tap', () => {
  it.each<[string, object, (home: Queued) => Promise<unknown>, string]>([
    ['the day is over', { overdue: 'clear_and_mark_missed' }, nextDay, 'stale_round'],
    [
      'the day is over, on a chore done many times',
      { reset: 'at_midnight_multi', overdue: 'clear_and_mark_missed' },
      nextDay,
      'stale_round',
    ],
    [
      'the turn has passed on',
      { ...BOTH, criteria: 'rotation', overdue: 'clear_and_mark_missed' },
      nextDay,
      'stale_round',
    ],
    ['it was skipped', {}, ({ pat }) => ok(pat.post('chores/Dishes/skip', {})), 'stale_round'],
    ['it was reset', {}, ({ pat }) => ok(pat.post('chores/Dishes/reset', {})), 'stale_round'],
    [
      'it was marked done',
      {},
      ({ pat }) => ok(pat.post('chores/Dishes/complete', { member: 'Ana' })),
      'already_approved',
    ],
    [
      'it was done, and started again',
      { reset: 'upon_completion' },
      ({ pat }) => ok(pat.post('chores/Dishes/complete', { member: 'Ana' })),
      'stale_round',
    ],
    [
      'someone got there first',
      { ...BOTH, criteria: 'shared_first' },
      ({ ben }) => ok(ben.post('chores/Dishes/claim', { member: 'Ben' })),
      'completed_by_other',
    ],
    [
      'someone took it over',
      {},
      ({ ben }) => ok(ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' })),
      'taken_over',
    ],
    [
      'it went to someone else',
      {},
      ({ pat }) => ok(pat.send('PATCH', 'chores/Dishes', { assignees: ['Ben'] })),
      'not_assigned',
    ],
    ['it was archived', {}, ({ pat }) => ok(pat.send('PATCH', 'chores/Dishes', { archived: true })), 'chore_archived'],
  ])('changes nothing if %s', async (_, settings, meanwhile, code) => {
    const home = await queued(settings);
    await meanwhile(home);
    const { chores, claims, members } = await home.pat.get('board');
    expect((await home.ana.post('chores/Dishes/claim', home.tap, key)).body.code).toBe(code);
    expect((await home.pat.post('chores/Dishes/complete', home.tap, key)).body.code).toBe(code);
    expect(await home.pat.get('board')).toMatchObject({ chores, claims, members });
  });

  it('does not land in a later round that was given the number of one taken back', async () => {
    const { server, ana, pat } = await queued();
    await ok(pat.post('chores/Dishes/skip', {}));
    const { round } = (await ana.get('board')).chores[0].shares[0];
    await ok(pat.post('chores/Dishes/take_back', {}));
    await ok(pat.post('chores/Dishes/complete', { member: 'Ana' }));
    await server.at('2027-03-02T10:00');
    const tap = { member: 'Ana', for: 'Ana', round, made_at: '2027-03-01T10:00' };
    expect((await ana.post('chores/Dishes/claim', tap)).status).toBe(409);
    expect((await ana.get('board')).claims).toEqual([]);
  });

  it('can never count once its key has gone with a round that does not exist', async () => {
    const { ana, tap } = await queued();
    expect((await ana.post('chores/Dishes/claim', { ...tap, round: 0 }, key)).body.code).toBe('stale_round');
    expect((await ana.post('chores/Dishes/claim', tap, key)).body.code).toBe('request_id_reused');
    expect((await ana.get('board')).claims).toEqual([]);
  });

  it('counts once after a restore has lost it, and in no round that the restore has renumbered', async () => {
    const { server, ana, pat, sam, tap } = await queued({ reset: 'upon_completion' });
    const { store, now } = server.households;
    const backup = await server.shelf.add({ at: now(), reason: 'nightly' }, store.backUp);
    const points = async () => (await ana.get('members/Ana')).points;
    await ok(pat.post('chores/Dishes/complete', tap, key));
    const next = { ...tap, round: (await ana.get('board')).chores[0].shares[0].round, made_at: '2027-03-01T10:00' };
    await server.at('2027-03-01T11:00');
    await ok(sam.post(`backups/${backup.id}/restore`));

    expect([(await ana.post('chores/Dishes/claim', next)).body.code, await points()]).toEqual(['stale_round', 0]);
    for (let sent = 0; sent < 2; sent += 1) await ok(pat.post('chores/Dishes/complete', tap, key));
    expect([(await ana.post('chores/Dishes/claim', next)).body.code, await points()]).toEqual(['made_before_round', 5]);
  });

  it.each([true, false])('is undone once at the wall, however often that is sent (checked: %s)', async (checked) => {
    const { tablet } = await withWall([{ ...DISHES, auto_approve: !checked }]);
    const [job] = await tablet.jobs('Ana');
    const undo = { chore: job.chore, member: 'Ana', claim: (await tablet.tap('Ana', job)).claim, tap: 'back' };
    const first = await tablet.act('undo', undo);
    expect([first.claim, await tablet.act('undo', undo)]).toEqual([undo.claim, first]);
    expect(await tablet.states('Ana')).toEqual(['Dishes todo']);
  });

  it('counts from when it was made at the wall', async () => {
    const { server, home, tablet } = await withWall();
    const [{ chore, owner, round }] = await tablet.jobs('Ana');
    await server.at('2027-03-01T19:00');
    await tablet.act('claim', { chore, member: 'Ana', for: owner, round, tap: 'a', made_at: '2027-03-01T16:00:05Z' });
    expect((await home.pat.get('board')).claims).toMatchObject([{ made_at: '2027-03-01T16:00:05.000Z' }]);
  });
});
