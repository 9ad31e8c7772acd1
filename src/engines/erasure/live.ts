// Takes a member out of the live state, as far as their leaving has not.
import { dequal } from 'dequal/lite';
import type { Instant } from '../../schema/basics.ts';
import type { Chore, Household, Member, Round } from '../../schema/records.ts';
import { MESSAGE_DEFAULTS } from '../../schema/settings.ts';
import { withoutSources } from './home.ts';
import { type Erasure, erasedMessages, isTheirLabel, isTheirNote, withoutPhoto } from './traces.ts';

/** Each field is named, so that a new one does not compile until it is known to go or to stay. */
function nameless(member: Member, name: string, now: Instant): Required<Member> {
  const { id, points, earned, multiplier, completed, missed, uses_points, workload } = member;
  return {
    ...{ id, points, earned, multiplier, completed, missed, uses_points },
    name,
    role: 'member',
    colour: 'slate',
    picture: null,
    capacity: 1,
    workload: { ...workload, pauses: [] },
    away: null,
    away_next: null,
    pause: null,
    pause_request: null,
    bookings: [],
    messaging: MESSAGE_DEFAULTS,
    focus_until: null,
    home_focus_until: null,
    removed_at: member.removed_at ?? now,
    erased: true,
  };
}

function erasedRound(erasure: Erasure, round: Round): Round {
  const shares = round.shares.map((share) => {
    const { sent_back, owner, taken } = share;
    const isNoted = sent_back && isTheirNote(erasure, sent_back.note, sent_back.by, owner, taken?.by);
    return isNoted ? { ...share, sent_back: { ...sent_back, note: null } } : share;
  });
  return { ...round, shares };
}

function erasedChore(erasure: Erasure, chore: Chore): Chore {
  const { reopenable } = chore;
  const erased = {
    ...chore,
    rounds: chore.rounds.map((round) => erasedRound(erasure, round)),
    claims: chore.claims.map((claim) => withoutPhoto(erasure, claim)),
    reopenable: reopenable && {
      ...reopenable,
      round: erasedRound(erasure, reopenable.round),
      claims: reopenable.claims.map((claim) => withoutPhoto(erasure, claim)),
    },
  };
  return dequal(erased, chore) ? chore : erased;
}

function without<Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

export function erasedHousehold(erasure: Erasure, household: Household, now: Instant): Household {
  const { member, sources } = erasure;
  const { settings, post, home } = household;
  const sight = home.sight && {
    ...home.sight,
    because_of: home.sight.because_of.filter((label) => !isTheirLabel(erasure, label)),
    focusing: home.sight.focusing.filter((other) => other !== member),
  };
  return {
    ...household,
    settings: { ...settings, housekeeping: withoutSources(settings.housekeeping, sources) },
    members: household.members.map((other) => (other.id === member ? nameless(other, erasure.stand_in, now) : other)),
    chores: household.chores.map((chore) => erasedChore(erasure, chore)),
    post: { ...post, waiting: erasedMessages(erasure, post.waiting), boxes: without(post.boxes, [member]) },
    home: { ...home, sight, names: without(home.names, sources) },
    wiring: without(household.wiring, sources),
  };
}
