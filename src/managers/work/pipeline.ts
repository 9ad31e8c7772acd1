// The one path of every change: catch up, authorise, decide, react, settle. Only this file knows all the managers.

import { accessRefusal } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { hasAbsenceToBegin } from '../../engines/settle/absences.ts';
import { type Settling, settle } from '../../engines/settle/settle.ts';
import { householdWake } from '../../engines/settle/wake.ts';
import type { Actor } from '../../schema/accounts.ts';
import { type Command, type CommandOf, Commands, type CommandType, type Receipt } from '../../schema/commands.ts';
import { parse } from '../../schema/flaws.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, refuse } from '../../schema/refusals.ts';
import type { HistoryEntry, Signal } from '../../schema/signals.ts';
import type { Store } from '../../store/tables.ts';
import { accountReactions } from '../accounts/reactions.ts';
import { archivingReactions } from '../archiving.ts';
import { channelReactions } from '../channels/reactions.ts';
import { chatReactions } from '../chat/reactions.ts';
import { checklistCommands, checklistReactions } from '../checklists.ts';
import { choreCommands, choreReactions } from '../chores.ts';
import { claimCommands } from '../claims.ts';
import { erasureCommands } from '../erasure.ts';
import { fairShareReactions } from '../fair-shares.ts';
import { forgiveCommands, forgiveReactions } from '../forgive.ts';
import { goalCommands, goalReactions } from '../goals/commands.ts';
import { noteBeforeSettling, noteForGoals, reviewGoals } from '../goals/review.ts';
import { reopenBook } from '../goals/state.ts';
import { homeCommands, homeReactions, lapseCalls } from '../home/commands.ts';
import { householdCommands } from '../household.ts';
import { memberCommands, memberReactions } from '../members.ts';
import { messageCommands, messageReactions, sendMessages } from '../messages.ts';
import { pauseCommands, pauseReactions } from '../pauses.ts';
import { photoReactions, withOwnPhotos } from '../photos/uses.ts';
import { pointCommands, pointReactions } from '../points.ts';
import { rotaCommands } from '../rota.ts';
import { roundCommands, roundReactions } from '../rounds.ts';
import { shopCommands, shopReactions } from '../shop.ts';
import { raiseReports } from '../statistics.ts';
import { closeDeed, noteTouch, openDeed, takeBackCommands } from '../take-back.ts';
import { takeoverCommands, takeoverReactions } from '../takeovers.ts';
import type { Handler, Handlers, Reactions } from './manager.ts';
import type { UnitOfWork } from './unit-of-work.ts';

const HANDLERS: Handlers<CommandType> = {
  ...claimCommands,
  ...takeBackCommands,
  ...forgiveCommands,
  ...roundCommands,
  ...choreCommands,
  ...checklistCommands,
  ...memberCommands,
  ...erasureCommands,
  ...pauseCommands,
  ...rotaCommands,
  ...takeoverCommands,
  ...messageCommands,
  ...householdCommands,
  ...homeCommands,
  ...pointCommands,
  ...shopCommands,
  ...goalCommands,
};

/** In the order in which they hear each signal. */
const REACTIONS: Reactions[] = [
  memberReactions,
  choreReactions,
  archivingReactions,
  checklistReactions,
  pauseReactions,
  roundReactions,
  forgiveReactions,
  homeReactions,
  takeoverReactions,
  pointReactions,
  shopReactions,
  goalReactions,
  fairShareReactions,
  messageReactions,
  accountReactions,
  photoReactions,
  channelReactions,
  chatReactions,
];
const LONGEST_CHAIN = 8;
const CONCERN_ALL_CHORES = ['member_paused', 'member_resumed', 'member_removed', 'chores_paused', 'chores_resumed'];

/** Whether members send it for themselves. */
export function isOwnCommand(type: CommandType): boolean {
  return HANDLERS[type].role === 'member';
}

/** Null is the operator, who may do anything. */
export async function decide(
  work: UnitOfWork,
  actor: Actor | null,
  command: Command,
  store: Store,
): Promise<Answer<Receipt>> {
  const handler = HANDLERS[command.type] as Handler<CommandType>;
  if (actor) {
    const refusal = accessRefusal(work.household, actor, {
      role: handler.role,
      writes: true,
      chore: command.args.chore,
    });
    if (refusal) return refuse(refusal);
    work.actor = findMember(work.household, actor.member)?.id ?? null;
  }
  const args = parse<CommandOf<CommandType>>(Commands[command.type], command.args);
  if (!args.ok) return refuse({ code: handler.invalid ?? 'invalid_request', ...args.flaw });
  const checked = await withOwnPhotos(work, args.value, store);
  if (!checked.ok) return checked;

  const rollBack = work.savepoint();
  const before = work.household;
  const answer = await handler.decide(work, checked.result, store);
  if (answer.ok) {
    openDeed(work, before, command.type, answer.result);
  } else {
    rollBack();
    const note = handler.noteRefusal?.(work.household, args.value, answer.refusal);
    if (note) work.emit(note);
  }
  return answer;
}

/** One whole command, settled. A unit of work may hold several, as for a chat message that names two chores. */
export async function attempt(
  work: UnitOfWork,
  actor: Actor | null,
  command: Command,
  store: Store,
): Promise<Answer<Receipt>> {
  const before = work.household;
  const answer = await decide(work, actor, command, store);
  if (answer.ok) conclude(work, before);
  await mendGoals(work, store);
  return answer;
}

/** Goals keep only recent days at hand. Once an older one has changed, they are judged again from history. */
export async function mendGoals(work: UnitOfWork, store: Store): Promise<void> {
  if (!work.household.goals.stale) return;
  await reopenBook(work, store);
  reviewGoals(work, () => react(work));
}

/** Ends a unit of work that has reached the real now, which is the only time at which messages are considered. */
export function finish(work: UnitOfWork): void {
  react(work);
  sendMessages(work);
}

/** The same for the timer's own, which may also have a report to raise from older records. */
export async function finishWaking(work: UnitOfWork, store: Store): Promise<void> {
  await raiseReports(work, store);
  finish(work);
}

function react(work: UnitOfWork): void {
  for (let chain = 0; work.reactedTo < work.history.length; chain += 1) {
    if (chain === LONGEST_CHAIN) throw new Error('Reactions keep causing each other');
    const entries = work.history.slice(work.reactedTo);
    work.reactedTo = work.history.length;
    for (const entry of entries) {
      const rowsBefore = work.ledger.length;
      for (const reactions of REACTIONS) {
        const reaction = reactions[entry.signal.type] as
          | ((work: UnitOfWork, signal: Signal, entry: HistoryEntry) => void)
          | undefined;
        reaction?.(work, entry.signal, entry);
      }
      noteForGoals(work, entry, rowsBefore);
      noteTouch(work, entry);
    }
  }
}

export function settleNow(work: UnitOfWork, settling: Settling): void {
  // What settling does follows from the rules, whoever's command came before.
  work.actor = null;
  noteBeforeSettling(work, settling.by);
  lapseCalls(work);
  const { household, signals, retired, warnings } = settle(work.household, work.now, {
    ...settling,
    blameless: work.blameless,
  });
  work.household = household;
  work.retired.push(...retired);
  work.warnings.push(...warnings);
  for (const signal of signals) work.emit(signal);
  react(work);
  reviewGoals(work, () => react(work));
  if (settling.by === 'time' && hasAbsenceToBegin(work.household, work.now)) {
    settleNow(work, { by: 'command', touches: () => true });
  }
}

/** Ends a command. `before` is the household that it began with, to tell which chores need settling. */
export function conclude(work: UnitOfWork, before: Household | null): void {
  react(work);
  const signals = work.history.filter(({ sequence }) => sequence > (before?.sequence ?? 0)).map(({ signal }) => signal);
  const concernsAll = signals.some(({ type }) => CONCERN_ALL_CHORES.includes(type));
  const untouched = new Set(concernsAll ? [] : before?.chores);
  const approved = signals.findLast((signal) => signal.type === 'claim_approved')?.claim;
  settleNow(work, { by: 'command', approved, touches: (chore) => !untouched.has(chore) });
  closeDeed(work);
}

/** Settles at each instant at which time changed something, each under its true time. False if some are left. */
export function catchUp(work: UnitOfWork, mostInstants: number = Number.POSITIVE_INFINITY): boolean {
  const { now } = work;
  let wake = householdWake(work.household);
  for (let count = 0; wake !== null && wake <= now && count < mostInstants; count += 1) {
    work.now = wake;
    settleNow(work, { by: 'time', touches: () => false });
    wake = householdWake(work.household);
  }
  work.now = now;
  return wake === null || wake > now;
}

/** The same for what will be stored, where goals may have to read history at any of those instants. */
export async function catchUpInFull(
  work: UnitOfWork,
  store: Store,
  mostInstants: number = Number.POSITIVE_INFINITY,
): Promise<boolean> {
  if (work.household.goals.list.length === 0) return catchUp(work, mostInstants);
  const { now } = work;
  let isDone = false;
  for (let count = 0; !isDone && count < mostInstants; count += 1) {
    isDone = catchUp(work, 1);
    work.now = work.household.settled_at;
    await mendGoals(work, store);
    work.now = now;
  }
  return isDone;
}
