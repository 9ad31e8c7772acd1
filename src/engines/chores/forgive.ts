import type { Day, Id, Instant } from '../../schema/basics.ts';
import { FORGIVABLE_DAYS, type Forgive } from '../../schema/mending.ts';
import type { Household, KeptMiss } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { currentMembers, findMember } from '../household/lookup.ts';
import { readDue, readInstant, writeDate } from '../time/local-time.ts';
import { aboutChore, changeTally, type Draft, tallyOf } from './draft.ts';
import { firstForgivableDay, mendStreak } from './streaks.ts';
import { dueDayOf, dueHasCome, isOpen, isWaiting, placesOf, responsibleFor } from './words.ts';

export type Forgiveness = SignalOf<'days_forgiven'>;

/** Every day that a stretch of time touches, cut to those that have begun and can still be forgiven. */
export function forgivenessOf(
  household: Household,
  now: Instant,
  { member, from, until, chores }: { member: Id | null; from: Instant; until: Instant; chores: Id[] | null },
): Forgiveness {
  const zone = household.settings.time_zone;
  const oldest = readInstant(zone, firstForgivableDay({ zone, now }));
  return {
    type: 'days_forgiven',
    member,
    members: member === null ? currentMembers(household).map(({ id }) => id) : [member],
    first_day: writeDate(zone, Math.max(from, oldest)),
    last_day: writeDate(zone, Math.min(Math.max(from, until - 1), now)),
    chores,
  };
}

/** The preview and the command both ask this. */
export function readForgiveness(household: Household, now: Instant, args: Forgive): Answer<Forgiveness> {
  const zone = household.settings.time_zone;
  const member = args.member === undefined ? null : findMember(household, args.member)?.id;
  if (member === undefined) return refuse({ code: 'unknown_member', name: args.member ?? '' });
  const [from, until] = [readInstant(zone, args.from), readDue(zone, args.until).at];
  if (until <= from) return refuse({ code: 'days_reversed' });
  if (from > now) return refuse({ code: 'made_in_future' });
  const forgiveness = forgivenessOf(household, now, { member, from, until, chores: null });
  const isTooOld = forgiveness.last_day < forgiveness.first_day;
  return isTooOld ? refuse({ code: 'too_long_ago', limit: FORGIVABLE_DAYS }) : accept(forgiveness);
}

/** Returns how many late shares it spared. */
export function forgive(draft: Draft, { members, first_day, last_day }: Forgiveness): number {
  const { chore, context } = draft;
  const isForgiven = ({ day }: { day: Day }): boolean => first_day <= day && day <= last_day;
  for (const member of members) {
    mendStreak(draft, member, isForgiven);
    for (const miss of tallyOf(chore, member).misses?.filter(isForgiven) ?? []) undoMiss(draft, miss);
  }

  // What is still open from those days, or could be again, must not bring the same blame back.
  for (const claim of chore.claims.filter(isWaiting)) {
    if (members.includes(claim.member) && isForgiven(claim)) claim.defers_miss = false;
  }
  const blamed = placesOf(chore).filter(
    ({ round, share }) =>
      share.since_due === 'owed' &&
      dueHasCome(context, round) &&
      isForgiven({ day: dueDayOf(context, round) }) &&
      [share.owner, responsibleFor(share)].some((member) => members.includes(member)),
  );
  for (const { share } of blamed) share.since_due = 'spared';
  return blamed.filter(({ round, share }) => isOpen(draft, round, share)).length;
}

function undoMiss(draft: Draft, { member, day, serial, penalty, round }: KeptMiss): void {
  const { chore } = draft;
  const { misses = [], missed, missed_streak, last_missed } = tallyOf(chore, member);
  const index = misses.findIndex((miss) => miss.serial === serial);
  const previous = misses[index]?.previous ?? null;
  const later = misses.slice(index + 1);
  changeTally(draft, member, {
    missed: missed - 1,
    missed_streak: later.length < missed_streak ? missed_streak - 1 : missed_streak,
    last_missed: later.length === 0 ? previous : last_missed,
    misses: [...misses.slice(0, index), ...later.map((miss, at) => (at === 0 ? { ...miss, previous } : miss))],
  });
  if (later.length >= missed_streak) shortenEndedRun(draft, member, later.length - missed_streak);
  draft.signals.push({ type: 'miss_undone', ...aboutChore(chore), round, member, day, serial, penalty });
}

/** Revoking a claim brings back the run of misses that it ended, which must not hold one that was forgiven. */
function shortenEndedRun({ chore }: Draft, member: Id, missesAfterIt: number): void {
  let left = missesAfterIt;
  for (const claim of chore.claims.toSorted((a, b) => (b.approval?.serial ?? 0) - (a.approval?.serial ?? 0))) {
    const ended = claim.ended_missed_streaks[member] ?? 0;
    if (left < ended) {
      claim.ended_missed_streaks[member] = ended - 1;
      return;
    }
    left -= ended;
  }
}
