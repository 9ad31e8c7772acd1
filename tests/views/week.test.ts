import { describe, expect, it } from 'vitest';
import type { NewChore } from '../../src/schema/settings.ts';
import type { WeekView } from '../../src/schema/week.ts';
import { testServer } from '../support/server.ts';

const DAILY = { due: '2027-03-01T18:00', repeat: 'FREQ=DAILY', overdue: 'clear_and_mark_missed' } as const;
const DISHES: NewChore = { name: 'Dishes', assignees: ['Ana', 'Ben'], criteria: 'rotation', ...DAILY };

async function fridge(chores: NewChore[]) {
  const server = await testServer();
  const home = await server.household(chores);
  const names = new Map(
    [...(await home.pat.get('chores')), ...(await home.pat.get('members'))].map(({ id, name }) => [id, name]),
  );
  /** A line for each row, with the day of the month of each box. */
  const week = async (query = '') => {
    const { lists }: WeekView = await home.pat.get(`week${query}`);
    return lists.flatMap(({ member, rows }) =>
      rows.map(({ chore, among, any_day, boxes }) => {
        const days = boxes.map(({ day, late }) => `${day ? Number(day.slice(8)) : '-'}${late ? '!' : ''}`);
        const who = (member ? [member] : among).map((id) => names.get(id)).join('/');
        return `${who} ${names.get(chore)}${any_day ? ' by' : ''} ${days}`;
      }),
    );
  };
  return { ...server, ...home, week };
}

describe('the week to print', () => {
  it('agrees with the rota, through a pause, a skip, a move and a turn given away', async () => {
    const { week, pat, idOf } = await fridge([{ ...DISHES, rotation_pick: 'calendar' }]);
    expect(await week()).toEqual(['Ana Dishes 1,3,5,7', 'Ben Dishes 2,4,6']);
    for (const [path, body] of [
      ['chores/Dishes/override', { occurrence: '2027-03-02T18:00', skip: true }],
      ['chores/Dishes/override', { occurrence: '2027-03-03T18:00', to: 'Ben' }],
      ['chores/Dishes/override', { occurrence: '2027-03-04T18:00', due: '2027-03-04T20:00' }],
      ['members/Ben/pause', { from: '2027-03-06', until: '2027-03-09' }],
    ] as const) {
      expect((await pat.post(path, body)).status).toBe(200);
    }
    expect(await week()).toEqual(['Ana Dishes 1,5,6,7', 'Ben Dishes 3,4']);

    const { lists }: WeekView = await pat.get('week');
    const boxes = lists.flatMap(({ member, rows }) =>
      rows.flatMap((row) => row.boxes.map(({ day, time }) => `${day}T${time} ${member}`)),
    );
    const turns = (await pat.get('rota')).turns.filter(({ skipped }) => !skipped);
    expect(boxes.sort()).toEqual(turns.map(({ due, members }) => `${due} ${members}`).sort());
    expect(lists.find(({ member }) => member === idOf('Ben'))?.away).toEqual(['2027-03-06', '2027-03-07']);
  });

  it('has what the rota has not: one-offs, chores with no time, and times a week', async () => {
    const { week, pat, at } = await fridge([
      { name: 'Piano', assignees: ['Ana'], times: 3, max_per_day: 1, due: '2027-03-07', repeat: 'FREQ=WEEKLY' },
      { name: 'Bed', assignees: ['Ana', 'Ben'] },
      { name: 'Form', assignees: ['Ben'], due: '2027-03-02' },
      { name: 'Plants', assignees: ['Ben'], due: '2027-03-04', repeat_after: '3d' },
      { name: 'Car', assignees: ['Ana', 'Pat'], criteria: 'shared_first', reset: 'manual' },
      { name: 'Washing', assignees: ['Ana'], on_demand: true },
      { name: 'Pram', assignees: ['Ana'], archived: true },
      { name: 'Lawn', assignees: ['Pat'], season: [{ from: '03-06', until: '09-30' }] },
    ]);
    await at('2027-03-03T09:00');
    await pat.post('chores/Piano/complete', { member: 'Ana' });
    await pat.post('chores/Bed/complete', { member: 'Ana' });
    await pat.post('members/Ben/pause', { from: '2027-03-08', until: '2027-03-12' });
    expect(await week()).toEqual([
      'Ana Bed 4,5,6,7',
      'Ana Piano by 7,7',
      'Ben Bed 3,4,5,6,7',
      'Ben Form 3!',
      'Ben Plants 4,7',
      'Pat Lawn 6,7',
      'Ana/Pat Car by -',
    ]);
    expect(await week('?date=2027-03-10&member=Ana')).toEqual([
      'Ana Bed 8,9,10,11,12,13,14',
      'Ana Piano by 14,14,14',
      'Ana/Pat Car by -',
    ]);
    expect(await week('?date=2027-03-10&member=Ben')).toContain('Ben Bed 13,14');
  });

  it('refuses a week that is over or too far off, and a member who is not there', async () => {
    const { pat } = await fridge([DISHES]);
    const detail = async (query: string) => (await pat.get(`week?${query}`)).detail;
    expect(await detail('date=2027-02-28')).toContain('2027-03-01');
    expect(await detail('date=2027-05-03')).toContain('2027-05-02');
    expect(await detail('member=Zoe')).toContain('Zoe');
  });
});
