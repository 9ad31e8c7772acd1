import type { WallDue } from '../../engines/time/local-time.ts';
import { readMoment, readTimes, readWeekdays } from '../readers.ts';
import type { Context, Entry, Reader } from './entry.ts';
import type { Person } from './people.ts';
import type { Timing } from './plan.ts';
import { choreDataOf, type SourceChore } from './standing.ts';

/** The chore's own timing or, on an independent chore, one person's. */
export function readTiming(chore: SourceChore, person: Person | undefined, { zone }: Context): Timing {
  const { entry } = chore;
  const readDue: Reader<WallDue> = (value) => readMoment(value, zone)?.local;
  const own = (name: string): { table: Entry; id: string } | undefined => {
    const table = entry.table([`per_assignee_${name}`, `per_kid_${name}`]);
    const id = person?.ids.find((candidate) => table.has(candidate));
    return id === undefined ? undefined : { table, id };
  };
  const [dates, days, times] = ['due_dates', 'applicable_days', 'daily_multi_times'].map(own);
  // A table with no date in it is a half-made conversion, and the chore's own date still holds.
  const due = dates && Object.keys(dates.table.fields).some((id) => dates.table.isSet(id)) ? dates : undefined;
  const copy =
    person && !entry.has('due_date') && !hasDueTable(entry) ? choreDataOf(person, chore.id, entry.name) : entry;
  return {
    due: due ? due.table.read(due.id, readDue) : copy.read('due_date', readDue),
    days: (days ? days.table.read(days.id, readWeekdays) : entry.read('applicable_days', readWeekdays)) ?? [],
    times: times?.table.read(times.id, readTimes) ?? entry.read('daily_multi_times', readTimes) ?? [],
  };
}

/** The copy of a due date in `chore_data` outlives the date itself, so it counts only where there is no other. */
function hasDueTable(chore: Entry): boolean {
  return chore.has('per_assignee_due_dates') || chore.has('per_kid_due_dates');
}
