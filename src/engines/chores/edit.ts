import type { Id, TimeZone } from '../../schema/basics.ts';
import type { Round, Share } from '../../schema/records.ts';
import type { ChoreSettings } from '../../schema/settings.ts';
import { changedKeys } from '../household/lookup.ts';
import { moveDue } from '../time/local-time.ts';
import { followsCalendar, numberRound } from './calendar-rota.ts';
import { firstDating } from './dating.ts';
import { aboutChore, type Draft, retire } from './draft.ts';
import { giveAsPlanned } from './planned.ts';
import { markByCalendar } from './rotation.ts';
import { beginFirstRounds, closeRound, newRound, newShare, redate } from './rounds.ts';
import { scheduleOf } from './schedule.ts';
import { noteArrival } from './times.ts';
import { sameSchedule } from './validity.ts';
import { claimsIn, dueHasCome, inOrderFrom, isApproved, isOneForAll } from './words.ts';

const ROTA_SETTINGS = ['assignees', 'rotation_pick', 'due', 'repeat'];

/** Brings the current rounds in line with new, valid settings. Waiting claims are never lost. */
export function editChore(draft: Draft, settings: ChoreSettings): void {
  const { chore } = draft;
  const before = chore.settings;
  const changed = changedKeys(before, settings);
  if (changed.length === 0) return;
  draft.signals.push({ type: 'chore_edited', ...aboutChore({ ...chore, settings }), changed });

  dropOutdatedPlans(draft, settings);
  removeAssignees(draft, settings.assignees);
  if (settings.criteria !== before.criteria) {
    chore.mark = null;
    const undated = { due: null, occurrence: null, archived: false };
    for (const round of [...chore.rounds]) closeRound(draft, round, { cause: 'edit', open: 'neutral', next: undated });
    chore.settings = settings;
    beginFirstRounds(draft);
    return;
  }

  chore.settings = settings;
  for (const round of chore.rounds) {
    const isNew = !sameSchedule(scheduleOf(before, round.member), scheduleOf(settings, round.member));
    if (isNew) redate(draft, round, firstDating(draft, round.member));
  }
  addAssignees(draft);
  if (followsCalendar(settings) && changed.some((key) => ROTA_SETTINGS.includes(key))) {
    const isRenumbered = !followsCalendar(before) || !sameSchedule(before, settings);
    if (isRenumbered) for (const round of chore.rounds) numberRound(draft, round);
    markByCalendar(draft);
  }
}

/** Overrides and offers lose their meaning with the schedule, or the assignee, that they were about. */
function dropOutdatedPlans({ chore }: Draft, settings: ChoreSettings): void {
  const before = chore.settings;
  const stays = (member: Id | null): boolean => member === null || settings.assignees.includes(member);
  const holds = (member: Id | null): boolean =>
    stays(member) &&
    before.criteria === settings.criteria &&
    sameSchedule(scheduleOf(before, member), scheduleOf(settings, member));
  chore.overrides = chore.overrides
    .map((override) => (stays(override.to) ? override : { ...override, to: null }))
    .filter(({ member, skip, due, to }) => holds(member) && (skip || due || to));
  chore.swaps = chore.swaps.filter(({ member, asked }) => holds(null) && stays(member) && stays(asked));
  for (const round of chore.rounds) if (round.given) giveAsPlanned(chore, round);
}

function removeAssignees(draft: Draft, staying: Id[]): void {
  const { chore } = draft;
  const { assignees } = chore.settings;
  const isLeaving = (member: Id): boolean => assignees.includes(member) && !staying.includes(member);

  const marked = chore.mark;
  if (marked !== null && isLeaving(marked)) {
    chore.mark = inOrderFrom(assignees, marked).find((member) => !isLeaving(member)) ?? staying[0] ?? null;
  }
  for (const round of chore.rounds) {
    const wasDoneByLeaver = isOneForAll(chore) && claimsIn(chore, round).some(({ owner }) => isLeaving(owner));
    round.shares = round.shares.filter(({ owner }) => !isLeaving(owner));
    if (!wasDoneByLeaver) continue;
    for (const share of round.shares) share.excused = true;
    round.mark_moved ||= chore.mark !== marked;
  }
  chore.rounds = chore.rounds.filter(({ member }) => member === null || !isLeaving(member));
  for (const claim of chore.claims.filter(({ owner }) => isLeaving(owner))) {
    claim.place = 'detached';
    if (isApproved(claim)) retire(draft, claim);
  }
}

/** Gives every assignee a share, in the assignees' order. */
function addAssignees(draft: Draft): void {
  const { chore, context } = draft;
  const { assignees, criteria } = chore.settings;
  if (criteria === 'independent') {
    const roundOf = (member: Id): Round =>
      chore.rounds.find((round) => round.member === member) ?? newRound(draft, member);
    chore.rounds = assignees.map(roundOf);
    return;
  }
  for (const round of chore.rounds) {
    const excused = dueHasCome(context, round);
    const joining = (member: Id): Share => {
      const share = { ...newShare(member), excused };
      noteArrival(draft, share);
      return share;
    };
    round.shares = assignees.map((member) => round.shares.find(({ owner }) => owner === member) ?? joining(member));
  }
  if (criteria === 'rotation') chore.mark ??= assignees[0] ?? null;
}

export function withoutMember(settings: ChoreSettings, member: Id): ChoreSettings {
  const schedules = settings.schedules && Object.entries(settings.schedules).filter(([id]) => id !== member);
  return {
    ...settings,
    assignees: settings.assignees.filter((id) => id !== member),
    schedules: schedules && Object.fromEntries(schedules),
    cover: settings.cover === member ? null : settings.cover,
  };
}

/** Schedules run on the wall clock, so a household that moves keeps its 18:00. */
export function moveToZone(draft: Draft, from: TimeZone): void {
  const { zone, now } = draft.context;
  draft.chore.swaps = [];
  draft.chore.overrides = draft.chore.overrides.map(({ occurrence, due, ...rest }) => ({
    ...rest,
    occurrence: moveDue(occurrence, from, zone),
    due: due && moveDue(due, from, zone),
  }));
  for (const round of draft.chore.rounds) {
    const due = round.due && moveDue(round.due, from, zone);
    const occurrence = round.occurrence && moveDue(round.occurrence, from, zone);
    const isAheadAgain = due !== null && due.at > now && dueHasCome(draft.context, round);
    if (isAheadAgain) redate(draft, round, { due, occurrence, archived: false });
    else Object.assign(round, { due, occurrence });
  }
}

/** After a clock that ran far ahead: every round is dated from the true time again. */
export function rewindChore(draft: Draft): void {
  const { chore, context } = draft;
  for (const round of chore.rounds.filter(({ began_at }) => began_at > context.now)) {
    closeRound(draft, round, { cause: 'edit', open: 'neutral', next: firstDating(draft, round.member) });
  }
  for (const round of chore.rounds) {
    if (round.lost_due_at !== null) round.lost_due_at = Math.min(round.lost_due_at, context.now);
    const wasSeenDue = round.shares.some(({ since_due }) => since_due !== null);
    if (wasSeenDue && !dueHasCome(context, round)) {
      redate(draft, round, { due: round.due, occurrence: round.occurrence, archived: round.archived });
    }
  }
}
