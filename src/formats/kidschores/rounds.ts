import { type Schedule, seriesFor } from '../../engines/chores/schedule.ts';
import type { Instant } from '../../schema/basics.ts';
import type { ChoreChanges, Criteria } from '../../schema/settings.ts';
import { latestActivity } from './cycle.ts';
import type { Context } from './entry.ts';
import { readFrequency } from './frequency.ts';
import type { Participant } from './openings.ts';
import type { Person } from './people.ts';
import { type Plan, planOf, UNSCHEDULED } from './plan.ts';
import { readStanding, type SourceChore } from './standing.ts';
import { readTiming } from './timings.ts';

/** One round of a chore: a person's own on an independent chore, and everyone's on any other. */
export interface SourceRound {
  participants: Participant[];
  activity: Instant | undefined;
  plan: Plan;
  /** A one-off whose due time is past, and which has been done. */
  finished: boolean;
}

/** There is always at least one, even for a chore with no assignees. */
export function readRounds(chore: SourceChore, criteria: Criteria, context: Context): SourceRound[] {
  const { entry, assignees } = chore;
  const { frequency, guessed } = readFrequency(entry);
  if (guessed) context.report.add('schedule_approximated', entry.name);
  const separate = chore.independent && assignees.length > 0;
  const groups = (separate ? assignees.map((person) => [person]) : [assignees]).map((people: Person[]) => ({
    participants: people.map((person) => ({ member: person.member.name, ...readStanding(chore, person, context) })),
    timing: readTiming(chore, separate ? people[0] : undefined, context),
  }));
  // One person's weekdays must not turn what is a dated one-off for another into a weekly chore.
  const oneOff = frequency.kind === 'none' && groups.some(({ timing }) => timing.due);

  return groups.map(({ participants, timing }) => {
    const activity = latestActivity(participants);
    const plan = planOf(frequency, oneOff ? { ...timing, days: [] } : timing, context.zone, activity ?? context.now);
    const due = oneOff ? plan.cycleDue?.at : undefined;
    const finished = due !== undefined && due <= context.now && isCompletedSince(due, chore, criteria, participants);
    return { participants, activity, plan: finished ? UNSCHEDULED : plan, finished };
  });
}

function isCompletedSince(due: Instant, chore: SourceChore, criteria: Criteria, participants: Participant[]): boolean {
  const hasDone = ({ done, lastApproved }: Participant): boolean => done !== undefined || (lastApproved ?? 0) >= due;
  if (criteria === 'shared_first' || criteria === 'rotation') {
    return participants.some(hasDone) || (chore.entry.instant('last_completed') ?? 0) >= due;
  }
  return participants.length > 0 && participants.every(hasDone);
}

/** The chore's own schedule is its first round's. Everyone has their own only where they really differ. */
export function scheduleSettings(rounds: SourceRound[], context: Context): ChoreChanges {
  const own = rounds.find(({ plan }) => plan.schedule.due)?.plan.schedule;
  if (!own) return {};
  const settings: ChoreChanges = { due: own.due };
  if (own.repeat) settings.repeat = own.repeat;
  if (own.repeat_after) settings.repeat_after = own.repeat_after;
  if (rounds.every(({ plan }) => isSameFromNowOn(plan.schedule, own, context))) return settings;
  const schedules = rounds.flatMap(({ participants, plan: { schedule } }) =>
    participants.map(({ member }) => [member, { due: schedule.due, repeat: schedule.repeat }] as const),
  );
  return { ...settings, schedules: Object.fromEntries(schedules) };
}

/** Due dates go stale at different times, so the same daily 07:30 often has a different start for each person. */
function isSameFromNowOn(a: Schedule, b: Schedule, { zone, now }: Context): boolean {
  if (a.repeat !== b.repeat) return false;
  if (a.due === b.due) return true;
  const timeOfDay = ({ due }: Schedule): string | undefined => due?.slice('yyyy-mm-dd'.length);
  // A monthly rule takes its day from its start, and the 30th and the 31st agree in February alone.
  if (!/^FREQ=(DAILY|WEEKLY)/.test(a.repeat ?? '') || timeOfDay(a) !== timeOfDay(b)) return false;
  return seriesFor(a, zone)?.after(now)?.at === seriesFor(b, zone)?.after(now)?.at;
}
