import type { Day, Id, Instant } from '../../schema/basics.ts';
import { FORGIVABLE_DAYS, type Forgive } from '../../schema/mending.ts';
import type { Household, KeptMiss } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { currentMembers, findMember } from '../household/lookup.ts';
import { readDue, readInstant, writeDate } from '../time/local-time.ts';
import { aboutChore, changeTally, type Draft, tallyOf } from './draft.ts';
import { firstForgivableDay, MISSES_PER_PENALTY, mendStreak } from './streaks.ts';
import { dayOwed, dueDayOf, dueHasCome, isOpen, isWaiting, placesOf, responsibleFor } from './words.ts';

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
    const misses = tallyOf(chore, member).misses?.filter(isForgiven) ?? [];
    // Penalties that go anyway come first, so that no other is paid back in their place.
    for (const miss of misses.sort((a, b) => b.penalty - a.penalty)) undoMiss(draft, miss);
  }

  // What is still open from those days, or could be again, must not bring the same blame back.
  for (const claim of chore.claims.filter(isWaiting)) {
    if (members.includes(claim.member) && isForgiven({ day: dayOwed(claim) })) claim.defers_miss = false;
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

/** The run of misses that the one at `index` belongs to, as far as it is kept. */
function runAround(misses: KeptMiss[], index: number): KeptMiss[] {
  const first = misses.findLastIndex(({ nth }, at) => at <= index && nth === 1);
  const next = misses.findIndex(({ nth }, at) => at > index && nth === 1);
  return misses.slice(Math.max(0, first), next < 0 ? undefined : next);
}

/** A penalty is for five misses, whichever it was charged on. With one fewer, the run may no longer earn its last. */
function unearnedPenalty(run: KeptMiss[]): KeptMiss | undefined {
  const tooOld = Math.floor(((run[0]?.nth ?? 1) - 1) / MISSES_PER_PENALTY);
  const earned = Math.floor(((run.at(-1)?.nth ?? 1) - 1) / MISSES_PER_PENALTY);
  const charged = run.filter(({ penalty }) => penalty > 0);
  return tooOld + charged.length > earned ? charged.at(-1) : undefined;
}

function undoMiss(draft: Draft, { member, day, serial, round }: KeptMiss): void {
  const { chore } = draft;
  const { misses = [], missed, missed_streak, last_missed } = tallyOf(chore, member);
  const index = misses.findIndex((miss) => miss.serial === serial);
  const undone = misses[index];
  if (!undone) return;
  const { previous } = undone;
  const run = runAround(misses, index);
  const refunded = undone.penalty > 0 ? undone : unearnedPenalty(run);
  const later = misses.length - index - 1;
  const kept = misses.map((miss, at) => ({
    ...miss,
    ...(miss === refunded && { penalty: 0 }),
    ...(at === index + 1 && { previous }),
    ...(at > index && run.includes(miss) && { nth: miss.nth - 1 }),
  }));
  changeTally(draft, member, {
    missed: missed - 1,
    missed_streak: later < missed_streak ? missed_streak - 1 : missed_streak,
    last_missed: later === 0 ? previous : last_missed,
    misses: kept.toSpliced(index, 1),
  });
  if (later >= missed_streak) shortenEndedRun(draft, member, later - missed_streak);
  const elsewhere = refunded && refunded !== undone && { charged: { serial: refunded.serial, day: refunded.day } };
  const miss = { member, day, serial, penalty: refunded?.penalty ?? 0 };
  draft.signals.push({ type: 'miss_undone', ...aboutChore(chore), round, ...miss, ...elsewhere });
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
