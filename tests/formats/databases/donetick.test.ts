import { describe, expect, it } from 'vitest';
import { writeDue } from '../../../src/engines/time/local-time.ts';
import { seriesOf } from '../../../src/engines/time/series.ts';
import { imported, NOW, read, refusal, ZONE } from '../reading.ts';
import { databaseOf, donetick, movedIn } from './files.ts';

const pool = (chore_id: number, ...users: number[]) =>
  users.map((user_id, index) => ({ id: chore_id * 10 + index, chore_id, user_id }));

function chore(row: object, more = {}) {
  const { chores, notes } = imported(databaseOf(donetick([row], more)));
  return { ...chores[0], notes: notes.join('\n') };
}

function nextThree({ due, repeat }: { due?: string | null; repeat?: string | null }) {
  const series = seriesOf(ZONE, due ?? '', repeat ?? '');
  let at = NOW;
  return [1, 2, 3].map(() => {
    const next = series.after(at);
    at = next?.at ?? at;
    return next && writeDue(ZONE, next);
  });
}

describe('Donetick', () => {
  it('reads the circle, its zone, roles and balances, and no password', () => {
    const tables = donetick([{}]);
    tables.users.push({ id: 4, username: 'asked' }, { id: 5, username: 'off', disabled: true });
    tables.user_circles.push(
      { user_id: 4, circle_id: 1, is_active: false },
      { user_id: 5, circle_id: 1, is_active: true },
    );
    const household = imported(databaseOf(tables), { timeZone: undefined });
    expect(household.settings).toMatchObject({ name: 'The Lees', time_zone: ZONE, points: true, approvals: false });
    expect(household.members).toEqual([
      { name: 'Pat', admin: true, approver: true, points: 0 },
      { name: 'ben', admin: false, approver: true, points: 0 },
      { name: 'Ana', admin: false, approver: false, points: 25 },
    ]);
    expect(household.notes).toContainEqual(expect.stringMatching(/left out: asked, off/));
    expect(JSON.stringify(household)).not.toContain('hash-of');
  });

  it('asks which circle where several have chores, and takes nothing from the others', () => {
    const tables = donetick([{ name: 'Ours' }, { name: 'His', circle_id: 2, assigned_to: 2 }]);
    tables.user_circles.push({ user_id: 2, circle_id: 2, role: 'admin', is_active: true, points: 3 });
    const file = databaseOf(tables);
    expect(refusal(file)).toContain('1 (The Lees), 2 (Ben’s circle)');
    expect(imported(file, { part: 'the lees' }).chores).toMatchObject([{ name: 'Ours' }]);
    expect(imported(file, { part: '2' })).toMatchObject({ chores: [{ name: 'His' }], members: [{ points: 3 }] });
  });

  it.each([
    '2027-03-10T17:00:00Z',
    '2027-03-10 18:00:00.123456789+01:00',
    '2027-03-10 12:00:00 -0500 EST',
    '2027-03-10 17:00:00.5 +0000 UTC m=+0.001',
    '2027-03-10 17:00:00 UTC',
  ])('reads the time %s', (next_due_date) => {
    expect(chore({ next_due_date }).due).toBe('2027-03-10T18:00');
  });

  const meta = (frequency_type: string, frequency: number, fields: object) => ({
    frequency_type,
    frequency,
    frequency_meta_v2: fields,
  });
  const inQuarter = (occurrences: number[]) =>
    meta('days_of_the_week', 1, { days: ['monday'], weekPattern: 'week_of_quarter', occurrences });
  it.each([
    [meta('weekly', 5, { unit: 'days' }), ['03-10T18:00', '03-17T18:00', '03-24T18:00']],
    [
      meta('interval', 10, { unit: 'days', time: '2026-07-01T07:30:00+02:00' }),
      ['03-20T07:30', '03-30T07:30', '04-09T07:30'],
    ],
    [
      meta('interval', 6, { unit: 'hours', time: '2026-07-01T07:30:00Z' }),
      ['03-10T18:00', '03-11T00:00', '03-11T06:00'],
    ],
    [meta('days_of_the_week', 1, { days: ['Friday', 'MONDAY'] }), ['03-12T18:00', '03-15T18:00', '03-19T18:00']],
    [
      {
        frequency_type: 'days_of_the_week',
        frequency_meta: { days: ['friday'], weekPattern: 'week_of_month', weekNumbers: [2, -1] },
      },
      ['03-12T18:00', '03-26T18:00', '04-09T18:00'],
    ],
    [inQuarter([2]), ['04-12T18:00', '07-12T18:00', '10-11T18:00']],
    [inQuarter([-1]), ['03-29T18:00', '06-28T18:00', '09-27T18:00']],
    [meta('day_of_the_month', 31, { months: ['april', 'May', 'june'] }), ['04-30T18:00', '05-31T18:00', '06-30T18:00']],
  ])('keeps the calendar of %j', (row, times) => {
    expect(nextThree(chore(row))).toEqual(times.map((time) => `2027-${time}`));
  });

  it('counts rolling and adaptive chores from when they are done, and reports what it cannot keep', () => {
    expect(chore({ ...meta('interval', 2, { unit: 'years' }), is_rolling: true }).repeat_after).toBe('24mo');
    const chore_histories = ['02-01', '02-04', '02-11'].map((day) => ({
      chore_id: 1,
      status: 1,
      completed_by: 3,
      performed_at: `2027-${day}`,
    }));
    expect(chore({ frequency_type: 'adaptive' }, { chore_histories }).repeat_after).toBe('5d');
    expect(chore(inQuarter([6])).notes).toContain('could not be copied exactly');
    expect(chore({ frequency_type: 'lunar' })).toMatchObject({
      reset: 'manual',
      notes: expect.stringContaining('no longer repeat'),
    });
    expect(chore({ next_due_date: 'soon' }).notes).toContain('“next_due_date” was ignored');
  });

  it('keeps subtasks in their order, labels once, and a description as text', () => {
    const read = chore(
      {
        description: '<p>Use <b>hot</b> water &amp; <a href="https://soap.example">soap</a></p><ul><li>Rinse</li></ul>',
        priority: 2,
        project_id: 1,
      },
      {
        sub_tasks: [
          { id: 1, chore_id: 1, name: 'Dry', order_id: 2 },
          { id: 2, chore_id: 1, name: 'Pans', order_id: 3, parent_id: 3 },
          { id: 3, chore_id: 1, name: 'Wash', order_id: 1 },
          { id: 4, chore_id: 1, name: 'Its own parent', order_id: 0, parent_id: 4 },
        ],
        labels: [{ id: 1, name: 'Kitchen' }],
        chore_labels: [1, 2].map((user_id) => ({ chore_id: 1, label_id: 1, user_id })),
        projects: [{ id: 1, name: 'Spring' }],
      },
    );
    expect(read).toMatchObject({
      description: 'Use hot water & soap (https://soap.example)\n• Rinse',
      labels: ['Kitchen', 'Spring', 'P2'],
      checklist: ['Wash', 'Pans', 'Dry', 'Its own parent'].map((text) => ({ text })),
    });
    expect(chore({ description: 'if <5 left, buy' }).description).toBe('if <5 left, buy');
  });

  it('reads the history of a database from before it had statuses', () => {
    const chore_histories = [
      { chore_id: 1, completed_by: 3, completed_at: '2025-01-01 10:00:00+00:00' },
      { chore_id: 1, completed_by: 2, completed_at: null, due_date: '2025-01-02 10:00:00+00:00' },
    ];
    expect(imported(databaseOf(donetick([{}], { chore_histories }))).past).toMatchObject([
      { what: 'done', member: 'Ana' },
      { what: 'skipped', member: 'ben' },
    ]);
  });

  it('reads rows that an upgrade left half empty, and members where there were no requests to join', () => {
    const chore_histories = [
      { chore_id: 1, completed_by: 3, completed_at: '2025-01-01 10:00:00+00:00', status: 0 },
      { chore_id: 1, completed_by: 3, performed_at: '2025-01-02 10:00:00+00:00', status: null },
      { chore_id: 1, completed_by: 3, performed_at: '2025-07-01 10:00:00+00:00', status: 0 },
    ];
    const user_circles = [{ circle_id: 1, user_id: 3, role: 'admin' }];
    const { past, notes } = imported(databaseOf(donetick([{ status: 3 }], { chore_histories, user_circles })));
    expect(past?.map(({ what, member }) => `${what} ${member}`)).toEqual(['done Ana', 'done Ana']);
    expect(notes.join()).toMatch(/claim.*Chore 1/i);
  });

  it('carries on where it stood: turns, late chores, waiting claims and history, paying nothing twice', async () => {
    const entry = (day: string, status: number, more = {}) => ({
      ...{ chore_id: 1, completed_by: 3, assigned_to: 3, status },
      ...{ performed_at: `2027-03-${day} 17:30:00+00:00`, due_date: `2027-03-${day} 17:00:00+00:00`, ...more },
    });
    const tables = donetick(
      [
        { name: 'Dishes', assigned_to: 2, points: 5 },
        { name: 'Filter', frequency_type: 'monthly', next_due_date: '2027-03-01 09:00:00+00:00' },
        { name: 'Room', status: 3, require_approval: true, points: 2 },
        { name: 'Dishes', frequency_type: 'once', is_active: false, next_due_date: null },
        { name: 'Washing', frequency_type: 'trigger', is_active: false },
        { name: 'Lawn', assigned_to: 0, assign_strategy: 'no_assignee', next_due_date: '2027-03-02 09:00:00+00:00' },
      ],
      {
        chore_assignees: pool(1, 3, 2, 1),
        chore_histories: [
          entry('08', 1, { points: 5, notes: 'All of them' }),
          entry('07', 5, { completed_by: 0 }),
          entry('06', 1, { completed_by: 99 }),
          entry('05', 6),
          entry('09', 3, { chore_id: 3 }),
        ],
      },
    );
    const { server, admin, nameOf } = await movedIn(tables);
    const board = await admin.get('board');
    const [dishes, filter, , washing, lawn] = board.chores;
    expect([nameOf(dishes.turn), nameOf(dishes.next_turn)]).toEqual(['ben', 'Pat']);
    expect(filter.shares).toMatchObject([{ state: 'overdue', due: '2027-03-01T10:00' }]);
    expect([washing.on_demand, lawn.anyone, lawn.state]).toEqual([true, true, 'overdue']);
    expect(board.archived_chores).toMatchObject([{ name: 'Dishes (2)' }]);
    expect(board.members[2]).toMatchObject({ points: 25, completed: 1, missed: 1 });

    const { entries } = await admin.get('history?from=2027-03-01&to=2027-03-09');
    expect(entries.map(({ sentence }: { sentence: string }) => sentence)).toEqual([
      'Ana did Dishes (+5 points): All of them',
      'Ana missed Dishes.',
    ]);
    const statistics = await admin.get('statistics?span=all');
    expect(statistics.figures).toMatchObject({ approved: 1, missed: 1, on_time: 0, points: { spent: 15 } });
    await admin.post('statistics/rebuild');
    expect(await admin.get('statistics?span=all')).toEqual(statistics);
    expect(read(await admin.get('export')).format).toBe('export');

    await admin.post('chores/Room/approve', { member: 'Ana' });
    await admin.post('chores/Filter/complete', { member: 'Ana' });
    await server.at('2027-03-11T08:00');
    const next = await admin.get('board');
    expect([next.members[2].points, next.chores[1].shares[0].due]).toEqual([27, '2027-04-01T10:00']);
  });
});
