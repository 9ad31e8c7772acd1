import { expect, it } from 'vitest';
import { archiveDamage } from '../../src/formats/archive-check.ts';
import { english } from '../../src/locales/translate.ts';
import { goalViews } from '../../src/views/goals.ts';
import { berlin, DISHES, testServer } from '../support/server.ts';
import { expectRoundTrip, importAndExport } from './round-trip.ts';

/** Ana has a run of three days, a rank with upkeep, and a claim that waits. */
async function livedIn() {
  const server = await testServer();
  const { pat, ana, sam } = await server.household([DISHES, { name: 'Gone' }]);
  await pat.post('rewards', { name: 'Film', cost: 9 });
  const goals = [
    { name: 'Collector', threshold: 9 },
    {
      name: 'Daily',
      every: 'day',
      members: ['Ana', 'Ben'],
      chores: ['Dishes', 'Gone'],
      prize: { points: 1, rewards: ['Film'] },
    },
    { name: 'Run', metric: 'good_day_run', threshold: 5 },
    { name: 'Bronze', metric: 'points', threshold: 5, upkeep: { points: 50, every: 'week' } },
    { name: 'Orphan', chores: ['Gone'] },
  ];
  await pat.post('goals/several', { goals });
  await pat.send('PATCH', 'goals/Collector', { metric: 'awards', of_goal: 'Daily' });
  await pat.send('DELETE', 'chores/Gone');
  await pat.send('DELETE', 'members/Ben');
  for (const day of [1, 2, 3]) {
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    await server.at(`2027-03-0${day + 1}T08:00`);
  }
  await ana.post('chores/Dishes/claim', { member: 'Ana' });
  return { server, file: await sam.get('export') };
}

it('restores goals, progress and awards exactly', async () => {
  const { server, file } = await livedIn();
  const imported = await importAndExport(file, server.clock.now());
  expect(file.state.household.goals.pages).not.toEqual([]);
  expect(imported.state.household.goals).toEqual(file.state.household.goals);
  await expectRoundTrip(imported, server.clock.now());
});

it('lets the weeks between an export and its import cost neither a run nor a rank', async () => {
  const { server, file } = await livedIn();
  const now = berlin('2027-03-25T08:00');
  const { state } = await importAndExport(file, now);
  const { goals, ranks } = goalViews({ household: state.household, now, language: english });
  expect(goals.find(({ name }) => name === 'Run')?.standings[0]?.progress).toBe(3);
  expect(ranks[0]).toMatchObject({ rank: { name: 'Bronze' }, status: 'active' });
  expect(server.logged).toEqual([]);
});

it('writes goals by name, in an order and a form that a household file can have', async () => {
  const { server, file } = await livedIn();
  const { state: _, ...readable } = file;
  expect(readable.goals).toMatchObject([
    { name: 'Daily', members: ['Ana'], chores: ['Dishes'], prize: { points: 1, rewards: ['Film'] } },
    { name: 'Collector', of_goal: 'Daily' },
    { name: 'Run' },
    { name: 'Bronze' },
  ]);
  expect((await importAndExport(readable, server.clock.now())).goals).toEqual(readable.goals);
});

it('refuses an export whose awards would be numbered twice, or belong to no goal', async () => {
  const { state } = (await livedIn()).file;
  const damageWith = (changes: object) =>
    archiveDamage({ ...state, household: { ...state.household, goals: { ...state.household.goals, ...changes } } });
  expect(damageWith({})).toBeUndefined();
  expect(damageWith({ last_award: 1 })?.key).toBe('files.problems.out_of_sequence');
  expect(damageWith({ list: [] })?.key).toBe('files.problems.dangling_id');
});
