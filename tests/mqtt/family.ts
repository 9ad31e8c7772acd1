import type { NewChore } from '../../src/schema/settings.ts';

const daily = { due: '2027-03-01T18:00', repeat: 'FREQ=DAILY' };

/** Every character that means something in YAML, Markdown, HTML, Jinja or a topic. */
export const AWKWARD = `No: "{{ 7 * 7 }}" *a* [b](c) <i>#+/\\ 🐈`;

export const MEMBERS = [
  { name: 'Ana', points: 10 },
  { name: 'Ben' },
  { name: 'Zoë' },
  { name: 'Pat', approver: true, uses_points: false },
  { name: 'Sam', admin: true },
];

export const CHORES: NewChore[] = [
  { name: 'Dishes', points: 5, assignees: ['Ana'], ...daily },
  { name: 'Bins', criteria: 'shared_first', assignees: ['Ana', 'Ben'], ...daily },
  { name: 'Hoover', criteria: 'rotation', assignees: ['Ben', 'Zoë'], due: '2027-03-06', repeat: 'FREQ=WEEKLY' },
  { name: AWKWARD, assignees: ['Ben', 'Zoë'], overdue: 'clear_and_mark_missed', ...daily },
];
