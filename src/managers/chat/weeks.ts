import type { Note, Scene } from '../../engines/chat/planning/plan.ts';
import { addDays, periodOf } from '../../engines/statistics/periods.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import type { WeekSummary } from '../../schema/statistics.ts';
import { loadWeek } from '../../store/statistics.ts';
import type { Store } from '../../store/tables.ts';

/** The figures for each question about a week. They are as stored, without what the same message changes. */
export async function weeksAskedFor(
  store: Store,
  { household, speaker, said_at }: Scene,
  notes: Note[],
): Promise<Map<Note, WeekSummary>> {
  const weeks = new Map<Note, WeekSummary>();
  for (const note of notes) {
    if (note.note !== 'week') continue;
    const { from } = periodOf('week', writeDate(household.settings.time_zone, said_at));
    const member = note.everyone ? null : (note.member ?? speaker.id);
    weeks.set(note, await loadWeek(store, household, member, note.last ? addDays(from, -7) : from));
  }
  return weeks;
}
