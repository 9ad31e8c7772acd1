import { DISHES, testServer } from '../support/server.ts';

const CHORES = [
  { ...DISHES, effort: 20, overdue: 'clear_and_mark_missed' },
  { name: 'Bins', points: 2, effort: 15, assignees: ['Ben'], due: '2027-03-01T18:00', repeat: 'FREQ=WEEKLY' },
];

/** From Monday 1 March 2027 until Friday morning. The tests' figures are counted from this by hand. */
export async function livedWeek(settings = {}) {
  const server = await testServer();
  const home = await server.household(CHORES, settings);
  const { ana, pat } = home;
  const dishes = (command: string) => pat.post(`chores/Dishes/${command}`, { member: 'Ana' });

  await server.at('2027-03-01T17:00');
  await ana.post('chores/Dishes/claim', { member: 'Ana' });
  await ana.post('chores/Bins/takeover', { member: 'Ana', from: 'Ben' });
  await pat.post('chores/Bins/complete', { member: 'Ana', for: 'Ben' });
  await server.at('2027-03-02T08:00');
  await dishes('approve');
  await server.at('2027-03-02T18:30');
  await dishes('complete');
  // Wednesday and Thursday are missed.
  await server.at('2027-03-05T09:00');
  for (const command of ['claim', 'disapprove', 'complete', 'revoke', 'complete']) await dishes(command);
  await pat.post('members/Ana/adjust', { points: -1.5 });
  return { ...server, ...home };
}
