import { expect, it } from 'vitest';
import { todaysTasks } from '../../web/src/today/tasks.ts';
import { endsRoutine, jobsIn } from '../../web/src/wall/routine.ts';
import { DISHES } from '../support/server.ts';
import { withWall } from '../support/wall.ts';

const daily = (name: string, time: string, more = {}) => ({
  ...DISHES,
  name,
  due: `2027-03-01${time}`,
  auto_approve: true,
  ...more,
});

const DAY = [
  daily('Teeth', 'T09:00'),
  daily('Dress', 'T09:00'),
  daily('Bath', 'T19:30'),
  daily('Piano', ''),
  { name: 'Car', assignees: 'anyone' as const },
];

it('puts the evening’s routine before what the morning left, and extra jobs apart', async () => {
  const { server, tablet } = await withWall(DAY);
  await server.at('2027-03-01T18:30');
  const jobs = await tablet.jobs('Ana');
  expect(jobsIn(jobs, 'evening', 'evening').map(({ name }) => name)).toEqual(['Bath', 'Teeth', 'Dress', 'Piano']);
  expect(jobsIn(jobs, 'extra', 'evening').map(({ name }) => name)).toEqual(['Car']);
});

it('ends the morning’s routine though the piano is still to do', async () => {
  const { tablet } = await withWall(DAY);
  const shown = async () => jobsIn(await tablet.jobs('Ana'), 'morning', 'morning');
  const [teeth, dress, piano] = await shown();
  expect(endsRoutine(teeth, await shown())).toBe(false);
  await tablet.tap('Ana', teeth);
  expect([endsRoutine(dress, await shown()), endsRoutine(piano, await shown())]).toEqual([true, false]);
});

it('asks on Today for tomorrow’s bag this evening, though today’s was packed this morning', async () => {
  const { server, home } = await withWall([
    daily('Bag', 'T09:00', { claims_from: ['18:00'], reset: 'at_due_date_once' }),
  ]);
  const looks = async () => todaysTasks(await home.ana.get('board'), home.idOf('Ana')).map(({ look }) => look);
  await home.ana.post('chores/Bag/claim', { member: 'Ana' });
  await server.at('2027-03-01T17:59');
  expect(await looks()).toEqual(['done']);
  await server.at('2027-03-01T18:00');
  expect(await looks()).toEqual(['todo']);
});
