import { describe, expect, it } from 'vitest';
import { imported, refusal } from '../reading.ts';
import { databaseOf, grocy, movedIn } from './files.ts';

describe('Grocy', () => {
  it('needs a time zone, and reads people and admins, and no password', () => {
    const file = databaseOf(grocy([{}]));
    expect(refusal(file, { timeZone: undefined })).toContain('time zone');
    const household = imported(file);
    expect(household.members.map(({ name, admin }) => [name, admin])).toEqual([
      ['Zoë Lee', false],
      ['ben', true],
      ['Ana', false],
    ]);
    expect(household.settings).toMatchObject({ points: false, approvals: false });
    expect(JSON.stringify(household)).not.toContain('hash-of');
  });

  // Last done on Monday 8 March at 14:37, and done again at the import, on Wednesday at 10:00.
  it.each([
    [{ period_type: 'hourly', period_interval: 60 }, '2027-03-11T02:37', '2027-03-12T22:00'],
    [{ period_interval: '3' }, '2027-03-11T18:00', '2027-03-13T18:00'],
    [{ track_date_only: 1 }, '2027-03-09', '2027-03-11'],
    [{ period_type: 'dynamic-regular', period_days: 10, start_date: null }, '2027-03-18', '2027-03-20'],
    [{ period_type: 'weekly', period_config: 'monday,thursday' }, '2027-03-11', '2027-03-15'],
    [{ period_type: 'weekly', period_config: 'monday', period_interval: 2 }, '2027-03-22', '2027-04-05'],
    [{ period_type: 'monthly', period_days: 31 }, '2027-04-30', '2027-05-31'],
    [{ period_type: 'yearly' }, '2028-01-31', '2029-01-31'],
    [{ period_type: 'yearly', start_date: null }, '2028-03-08', '2029-03-08'],
    [{ period_type: 'manually', rescheduled_date: '2027-03-12 15:00:00' }, '2027-03-12T15:00', null],
    [{ period_type: 'adaptive' }, '2027-03-12', '2027-03-14'],
    [
      { period_type: 'weekly', period_config: 'monday', rescheduled_date: '2027-03-12 00:00:00' },
      '2027-03-12',
      '2027-03-15',
    ],
  ])('works out when %j is due, and goes on from there', async (row, due, following) => {
    const log = [{ tracked_time: '2027-03-04 14:37:00' }, { tracked_time: '2027-03-08 14:37:00', skipped: 1 }];
    const { server, admin } = await movedIn(
      grocy([{ ...row, assignment_type: 'random', assignment_config: '3' }], log),
    );
    const dueNow = async () => (await admin.get('chores/Chore 1')).shares[0].due;
    expect(await dueNow()).toBe(due);
    expect((await admin.post('chores/Chore 1/complete', { member: 'Ana' })).status).toBe(200);
    if ('period_config' in row || /monthly|yearly/.test(row.period_type ?? ''))
      await server.clock.advanceTo(Date.parse(due) + 26 * 3_600_000);
    expect(await dueNow()).toBe(following);
  });

  it('keeps turns, tasks, categories, custom fields and history', async () => {
    const tables = grocy(
      [
        {
          name: 'Bins',
          assignment_type: 'in-alphabetical-order',
          assignment_config: '1,3,77',
          next_execution_assigned_to_user_id: 3,
          rescheduled_next_execution_assigned_to_user_id: 1,
        },
        { name: 'Descale', period_type: 'manually', description: 'Vinegar' },
        { name: 'Old', active: 0 },
      ],
      [{ tracked_time: '2027-03-09 17:00:00', scheduled_execution_time: '2027-03-09 18:00:00' }],
      {
        tasks: [
          { id: 2, name: 'Paint', due_date: '2027-03-01', done: 0, category_id: 1, assigned_to_user_id: 2 },
          { id: 3, name: 'Tyres', done: 1, done_timestamp: '2027-02-01 12:00:00', assigned_to_user_id: 2 },
        ],
        task_categories: [{ id: 1, name: 'House' }],
        userfields: [{ id: 1, entity: 'chores', caption: 'Tool' }],
        userfield_values: [{ field_id: 1, object_id: '2', value: 'Jug' }],
      },
    );
    const { admin, nameOf } = await movedIn(tables);
    const { chores, archived_chores } = await admin.get('board');
    expect([chores[0].assignees.map(nameOf), nameOf(chores[0].turn)]).toEqual([['Ana', 'Zoë Lee'], 'Zoë Lee']);
    expect(chores.slice(1)).toMatchObject([
      { name: 'Descale', description: 'Vinegar\nTool: Jug', anyone: true, due: null },
      { name: 'Paint', description: '', labels: ['House'], state: 'overdue' },
    ]);
    expect(archived_chores.map(({ name }: { name: string }) => name)).toEqual(['Tyres', 'Old']);
    expect((await admin.get('statistics?span=all')).figures).toMatchObject({ approved: 2, on_time: 2 });
  });
});
