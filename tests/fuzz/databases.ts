// Valid databases, each with one kind of schedule and a little of everything else.
import { donetick, grocy } from '../formats/databases/files.ts';

const time = '2027-01-01T18:00:00+01:00';
const done = '2027-03-09 17:00:00+00:00';

export const DONETICK = [
  { frequency_type: 'once' },
  { frequency_type: 'interval', frequency: 3, is_rolling: true, frequency_meta_v2: { unit: 'days', time } },
  { frequency_type: 'day_of_the_month', frequency: 30, frequency_meta_v2: { months: ['february', 'june'], time } },
  {
    frequency_type: 'days_of_the_week',
    frequency_meta_v2: { days: ['monday', 'friday'], weekPattern: 'week_of_month', occurrences: [1, -1], time },
  },
].map((schedule) =>
  donetick(
    [{ description: '<p>With <b>soap</b></p>', points: 5, completion_window: 2, deadline_offset: 3600, ...schedule }],
    {
      chore_assignees: [2, 3].map((user_id) => ({ id: user_id, chore_id: 1, user_id })),
      chore_histories: [1, 3, 5].map((status) => ({
        chore_id: 1,
        performed_at: done,
        completed_by: 3,
        due_date: done,
        points: 5,
        status,
      })),
      sub_tasks: [{ id: 1, chore_id: 1, name: 'Rinse', order_id: 0, parent_id: null }],
      labels: [{ id: 1, name: 'Kitchen' }],
      chore_labels: [{ chore_id: 1, label_id: 1 }],
    },
  ),
);

export const GROCY = [
  { period_type: 'hourly', period_interval: 6 },
  { period_type: 'weekly', period_config: 'monday,friday', rollover: 1 },
  { period_type: 'monthly', period_days: 31, track_date_only: 1, rescheduled_date: '2027-03-20 00:00:00' },
  { period_type: 'adaptive' },
].map((schedule) =>
  grocy(
    [
      {
        assignment_type: 'in-alphabetical-order',
        assignment_config: '2,3',
        next_execution_assigned_to_user_id: 2,
        ...schedule,
      },
    ],
    [{ tracked_time: '2027-03-02 18:00:00' }, { tracked_time: '2027-03-08 18:00:00' }],
    { tasks: [{ id: 1, name: 'Paint', due_date: '2027-04-01', done: 0, assigned_to_user_id: 3 }] },
  ),
);
