// A wish becomes a command only when its time comes, so that it can aim at someone for whom it is likely to pass.
import fc from 'fast-check';
import { contextOf } from '../../src/engines/chores/draft.ts';
import { isWaiting, placesOf, turnOf } from '../../src/engines/chores/words.ts';
import { addDays } from '../../src/engines/statistics/periods.ts';
import { writeDate, writeInstant } from '../../src/engines/time/local-time.ts';
import { HOUR } from '../../src/engines/time/zone.ts';
import type { Command, CommandType } from '../../src/schema/commands.ts';
import type { Chore, Household } from '../../src/schema/records.ts';
import { RotaCommands } from '../../src/schema/rota.ts';
import { CHOICES } from './combinations.ts';
import { aimedAtGoals } from './goal-wishes.ts';
import { rotaCommand } from './rota-wishes.ts';
import { aimedAtShop } from './shop-wishes.ts';

export const MEMBERS = ['Ana', 'Ben', 'Cy', 'Dee'];
export const APPROVER = 'Pat';

export interface Wish {
  type: CommandType;
  args: Record<string, unknown>;
  /** Which of the likely members it names. Without it, it names none. */
  who?: number;
  /** Which of the household's chores it is about. */
  chore?: number;
}

type Args = fc.Arbitrary<Record<string, unknown>>;
const NO_ARGS: Args = fc.constant({});

function wish(weight: number, type: CommandType, who: fc.Arbitrary<number | undefined>, args = NO_ARGS) {
  return { weight, arbitrary: fc.tuple(who, args).map(([who, args]): Wish => ({ type, who, args })) };
}

const someone = fc.noBias(fc.nat(59));
const nobody = fc.constant(undefined);
const maybeSomeone = fc.oneof(someone, nobody);
/** `commandFor` turns these into times. */
const earlier: Args = fc.record({ hours_ago: fc.constantFrom(1, 5, 14, 30) });
const someDays: Args = fc.record({ hours_ago: fc.constantFrom(0, 24, 72), days: fc.constantFrom(1, 2, 9) });

/** What happens to one chore in one burst. Taking an approval straight back is what brings a round back. */
export function choreWishes(time: fc.Arbitrary<string>): fc.Arbitrary<Wish[]> {
  const regret = someone.map((who) => (['approve', 'revoke'] as const).map((type) => ({ type, who, args: {} })));
  return fc.oneof(
    { weight: 7, arbitrary: fc.array(choreWish(time), { maxLength: 2 }) },
    { weight: 1, arbitrary: regret },
    { weight: 1, arbitrary: choreWish(time).map((first): Wish[] => [first, { type: 'take_back', args: {} }]) },
  );
}

function choreWish(time: fc.Arbitrary<string>) {
  const changes: Args = fc.oneof(
    fc.record({ assignees: fc.shuffledSubarray(MEMBERS) }),
    fc.record({ points: fc.constantFrom(0, 0.2, 7) }),
    fc.record({ due: fc.option(time) }),
    fc.record({ due: time, repeat: fc.constantFrom(null, 'FREQ=DAILY;INTERVAL=2') }),
    fc.constantFrom(
      ...Object.entries(CHOICES).flatMap(([setting, values]) => values.map((value) => ({ [setting]: value }))),
    ),
  );
  return fc.oneof(
    wish(90, 'claim', someone),
    wish(24, 'approve', someone),
    wish(16, 'complete', someone),
    wish(10, 'revoke', someone),
    wish(24, 'disapprove', someone),
    wish(6, 'undo', someone),
    wish(6, 'take_back', maybeSomeone),
    wish(8, 'claim', someone, earlier),
    wish(6, 'complete', someone, earlier),
    wish(8, 'stand_in', someone, fc.oneof(NO_ARGS, earlier)),
    wish(6, 'skip', maybeSomeone, fc.record({ mark_as_missed: fc.boolean() })),
    wish(4, 'reset', maybeSomeone),
    wish(8, 'set_due', maybeSomeone, fc.record({ due: fc.option(time) })),
    wish(6, 'set_turn', someone),
    wish(6, 'tick_step', someone, fc.record({ step: fc.constantFrom('Wash', 'Dry'), done: fc.boolean() })),
    wish(12, 'edit', nobody, changes),
    wish(3, 'edit', nobody, fc.record({ archived: fc.boolean() })),
    wish(24, 'takeover', someone),
    wish(6, 'exchange', someone),
    wish(6, 'hand_back', someone),
    wish(1, 'remove_chore', nobody),
  );
}

export function householdWish(time: fc.Arbitrary<string>) {
  const until = fc.option(
    fc.oneof(
      time,
      time.map((text) => text.slice(0, 10)),
    ),
  );
  const messageSettings: Args = fc.record({
    interruptions_per_day: fc.constantFrom(0, 1, 3),
    quiet_hours: fc.constantFrom(null, '02:30-14:00', '23:30-00:30'),
    morning_summary: fc.constantFrom(null, '07:30'),
    others_overdue: fc.boolean(),
  });
  const settings: Args = fc.constantFrom({ missed_penalty: 3 }, { approvals: false }, { time_zone: 'Asia/Tokyo' });
  return fc.oneof(
    wish(14, 'pause', someone, fc.record({ until })),
    wish(6, 'resume', someone),
    wish(6, 'forgive', maybeSomeone, someDays),
    wish(6, 'request_pause', someone, fc.record({ until })),
    wish(8, 'decline_pause', someone),
    wish(4, 'grant_pause', someone),
    wish(6, 'book_holiday', nobody, fc.record({ from: time, until })),
    wish(2, 'focus', someone, fc.record({ until })),
    wish(2, 'set_messages', someone, messageSettings),
    wish(1, 'read_inbox', someone),
    wish(1, 'remove_member', someone),
    wish(1, 'add_member', nobody, fc.constant({ name: 'Eve' })),
    wish(1, 'edit_member', someone, fc.constant({ colour: 'slate' })),
    wish(1, 'add_chore', nobody, fc.record({ name: time, due: time, assignees: fc.subarray(MEMBERS) })),
    wish(1, 'configure', nobody, settings),
  );
}

function likelyMembers(household: Household, chore: Chore | undefined, type: CommandType) {
  if (type === 'resume') return household.members.filter(({ pause }) => pause).map(({ id }) => id);
  if (type === 'decline_pause' || type === 'grant_pause')
    return household.members.filter(({ pause_request }) => pause_request).map(({ id }) => id);
  if (!chore) return [];
  const takers = placesOf(chore).flatMap(({ share }) => share.taken?.by ?? []);
  if (takers.length > 0 && ['claim', 'complete', 'hand_back'].includes(type)) return takers;
  if (['approve', 'disapprove', 'undo'].includes(type))
    return chore.claims.filter(isWaiting).map(({ member }) => member);
  const closer = chore.reopenable?.claims.find(({ id }) => id === chore.reopenable?.by_claim);
  if (type === 'revoke' && closer) return [closer.member];
  if (type === 'revoke') return Object.keys(chore.tallies).filter((member) => chore.tallies[member]?.completed);
  const turn = turnOf({ chore, context: contextOf(household, household.settled_at) });
  return turn && type !== 'set_turn' ? [turn] : chore.settings.assignees;
}

function lookingBack({ settings, settled_at }: Household, { hours_ago, days, ...args }: Wish['args']) {
  if (typeof hours_ago !== 'number') return args;
  const then = settled_at - hours_ago * HOUR;
  if (typeof days !== 'number') return { ...args, made_at: writeInstant(settings.time_zone, then) };
  const until = writeDate(settings.time_zone, then);
  return { ...args, from: addDays(until, 1 - days), until };
}

export function commandFor(household: Household, { type, args: wished, who, chore: index }: Wish): Command {
  const args = lookingBack(household, wished);
  const chore =
    index === undefined ? undefined : household.chores.find(({ settings }) => settings.name === `Chore ${index}`);
  if (chore && type in RotaCommands) return rotaCommand(household, chore, { type, args });
  const about = index === undefined ? {} : { chore: chore?.id ?? 'Removed' };
  const aimed = aimedAtShop(household, { type, args: aimedAtGoals(household, { type, args }) });
  if (who === undefined) return { type, args: { ...about, ...aimed } };
  const likely = likelyMembers(household, chore, type);
  // One in ten names just anyone, and is mostly refused.
  const members = likely.length > 0 && who < 54 ? likely : MEMBERS;
  return { type, args: { ...about, ...whoActs(household, chore, type, members[who % members.length], who), ...args } };
}

/** A takeover is between two: the likely member is the owner, or for a hand-back the taker. */
function whoActs(
  household: Household,
  chore: Chore | undefined,
  type: CommandType,
  likely: string | undefined,
  who: number,
) {
  const anyone = MEMBERS[Math.floor(who / 7) % MEMBERS.length];
  if (type === 'takeover') return { member: anyone, from: likely };
  if (type === 'stand_in') return { member: anyone, for: likely };
  if (type === 'exchange')
    return { member: household.takeovers.find(({ taker }) => taker === likely)?.owner ?? anyone, from: likely };
  if (type !== 'hand_back') return { member: likely };
  return {
    member: likely,
    from: (chore && placesOf(chore).find(({ share }) => share.taken?.by === likely)?.share.owner) ?? anyone,
  };
}

/** Ids that two runs of one plan agree on. */
export function countedIds() {
  let last = 0;
  return () => `id${String(++last).padStart(6, '0')}`;
}
