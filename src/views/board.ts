import { tickedSteps } from '../engines/chores/checklist.ts';
import { claimRefusal, claimWindowStart, isAtHand } from '../engines/chores/claims.ts';
import { contextOf, type Situation, tallyOf } from '../engines/chores/draft.ts';
import { perChore } from '../engines/chores/per-chore.ts';
import { nextTurnOf } from '../engines/chores/rotation.ts';
import { dueWindowStart, resetOf } from '../engines/chores/schedule.ts';
import { choreStateOf, completingClaim, stateOf, storedStateOf } from '../engines/chores/states.ts';
import {
  claimsOn,
  isOpen,
  isWaiting,
  type Place,
  placesOf,
  timesDone,
  turnOf,
  waitingClaimsOf,
} from '../engines/chores/words.ts';
import { earliestAfter, householdWake } from '../engines/settle/wake.ts';
import { takeoversLeft, takeoversThisWeek } from '../engines/takeovers/allowance.ts';
import { shareRefusal } from '../engines/takeovers/offer.ts';
import { asDue, writeDate, writeDue, writeStart } from '../engines/time/local-time.ts';
import { midnightAfter, startOfDay } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';
import type { Chore, Household, Member } from '../schema/records.ts';
import type { BoardView, ChoreView, HouseholdView, MemberView, ShareView, WaitingClaimView } from '../schema/views.ts';
import { absencesView } from './absences.ts';
import { heldCallViews } from './home/held.ts';
import { missedView } from './missed.ts';
import { swapViews } from './rota.ts';
import { purseView, requestViews } from './shop.ts';
import { sayWhoAndWhen } from './summary.ts';
import { type Reader, sayMember, timestamp } from './wording.ts';

function timestampOrNull(at: Instant | null | undefined): string | null {
  return at === null || at === undefined ? null : timestamp(at);
}

function isForToday(situation: Situation, { round, share }: Place): boolean {
  const { chore, context } = situation;
  const { zone, now } = context;
  const claims = claimsOn(chore, round, share);
  const { on_demand, times } = chore.settings;
  // Neither of these is left for its due day.
  if ((on_demand || times > 1) && isOpen(situation, round, share)) return true;
  if (claims.length > 0) return claims.some((claim) => isWaiting(claim) || claim.made_at >= startOfDay(zone, now));
  return isOpen(situation, round, share) && isAtHand(situation, round);
}

function shareView(situation: Situation, place: Place): ShareView {
  const { chore, context } = situation;
  const { round, share } = place;
  const {
    completed: _,
    breaks: _breaks,
    misses: _misses,
    last_completed,
    last_missed,
    ...counts
  } = tallyOf(chore, share.owner);
  const state = stateOf(situation, place);
  const refusal = claimRefusal(situation, place);
  const canApprove = chore.claims.some((claim) => isWaiting(claim) && claim.owner === share.owner);
  return {
    chore: chore.id,
    member: share.owner,
    round: round.number,
    state,
    stored_state: storedStateOf(chore, place),
    open: isOpen(situation, round, share),
    today: isForToday(situation, place),
    due: round.due && writeDue(context.zone, round.due),
    due_at: timestampOrNull(round.due?.at),
    can_claim: !refusal,
    claim_error: refusal?.code ?? null,
    can_approve: canApprove,
    approve_error: canApprove ? null : 'no_claim',
    claim: claimsOn(chore, round, share).at(-1)?.id ?? null,
    photo: claimsOn(chore, round, share).at(-1)?.photo,
    claimed_by: state === 'completed_by_other' ? (completingClaim(chore, place)?.member ?? null) : null,
    taken_by: share.taken?.by ?? null,
    taker_can_claim: share.taken !== null && !claimRefusal(situation, place, share.taken.by),
    can_be_taken: !shareRefusal(situation, place),
    times_done: timesDone(chore, round, share),
    ticked: tickedSteps(chore, place),
    sent_back: share.sent_back && { ...share.sent_back, at: timestamp(share.sent_back.at) },
    last_completed: timestampOrNull(last_completed),
    last_missed: timestampOrNull(last_missed),
    ...counts,
  };
}

export function choreView(
  reader: Reader,
  chore: Chore,
  summary: string = sayWhoAndWhen(reader, chore.settings),
): ChoreView {
  const situation = { chore, context: contextOf(reader.household, reader.now) };
  const turn = turnOf(situation);
  return {
    id: chore.id,
    ...chore.settings,
    effective_reset: resetOf(chore.settings),
    off_season: chore.off_season,
    summary,
    state: choreStateOf(situation),
    turn,
    next_turn: nextTurnOf(situation),
    waiting: chore.claims.filter(isWaiting).length,
    shares: placesOf(chore).map((place) => shareView(situation, place)),
  };
}

export function memberView({ household, now, language }: Reader, member: Member): MemberView {
  const { id, role, colour, picture, uses_points, capacity, completed, missed, pause, pause_request: request } = member;
  const zone = household.settings.time_zone;
  const until = pause?.until ?? null;
  return {
    id,
    name: sayMember({ household, language }, id),
    role,
    colour,
    picture,
    uses_points,
    capacity,
    ...purseView(household, member),
    completed,
    missed,
    paused: pause !== null,
    paused_until: until === null ? null : writeDue(zone, asDue(zone, until)),
    ...absencesView(zone, member),
    pause_request: request && {
      at: timestamp(request.at),
      from: request.from === undefined ? null : writeStart(zone, request.from),
      until: request.until && writeDue(zone, request.until),
    },
    takeovers: takeoversThisWeek(household, id, now),
    takeovers_left: takeoversLeft(household, id, now),
    removed: member.removed_at !== null,
    erased: member.erased === true,
  };
}

export function householdView({ id, settings }: Household): HouseholdView {
  return { id, ...settings };
}

export function waitingClaimViews({ chores }: Household): WaitingClaimView[] {
  return waitingClaimsOf(chores)
    .sort((a, b) => a.made_at - b.made_at)
    .map(({ id, chore, member, owner, pays, made_at, points, place, photo }) => ({
      id,
      chore,
      member,
      owner,
      pays,
      made_at: timestamp(made_at),
      points,
      carried: place !== 'round',
      photo,
    }));
}

const windowsByChore = perChore<(Instant | null | undefined)[]>();

/** Windows open without anything being stored, so no live update tells of them. */
function changesAt({ household, now }: Reader): Instant {
  const zone = household.settings.time_zone;
  const windows = windowsByChore(household, [], (chore) =>
    chore.rounds.flatMap((round) => [
      claimWindowStart(chore, zone, round),
      round.due && dueWindowStart(chore.settings, zone, round.due),
    ]),
  );
  const midnight = midnightAfter(zone, now);
  const openings = windows.map((ofChore) => earliestAfter(now, ofChore));
  return earliestAfter(now, [midnight, householdWake(household), ...openings]) ?? midnight;
}

/** `viewOf` is for a caller that still has the views of the chores that have not changed. */
export function boardView(reader: Reader, viewOf: (reader: Reader, chore: Chore) => ChoreView = choreView): BoardView {
  const { household, now } = reader;
  const chores = household.chores.map((chore) => viewOf(reader, chore));
  return {
    household: householdView(household),
    language: reader.language.tag,
    now: timestamp(now),
    today: writeDate(household.settings.time_zone, now),
    changes_at: timestamp(changesAt(reader)),
    sequence: household.sequence,
    members: household.members.map((member) => memberView(reader, member)),
    chores: chores.filter(({ archived }) => !archived),
    archived_chores: chores.filter(({ archived }) => archived),
    claims: waitingClaimViews(household),
    requests: requestViews(reader),
    held_calls: heldCallViews(reader),
    swaps: swapViews(reader),
    missed: missedView(reader),
  };
}
