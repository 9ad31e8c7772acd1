import type { Id, Instant } from '../../schema/basics.ts';
import type { Chore, Claim, Household } from '../../schema/records.ts';
import type { Signal } from '../../schema/signals.ts';
import type { StoredState } from '../../schema/views.ts';
import { absencesOf } from '../chores/availability.ts';
import { contextOf, type Draft, revise } from '../chores/draft.ts';
import { storedStateOf } from '../chores/states.ts';
import { placesOf } from '../chores/words.ts';
import { picksByLoad } from '../fair-shares/load.ts';
import { beginPauses, endPauses } from './absences.ts';
import { closeRounds } from './closing.ts';
import { arrangeCover } from './cover.ts';
import { endStreaks, markOverdue } from './lateness.ts';
import type { Occasion } from './occasion.ts';
import { applyPauses } from './pauses.ts';
import { noteReturns } from './returns.ts';
import { choreWake } from './wake.ts';

const STEPS: ((draft: Draft, occasion: Occasion) => void)[] = [
  applyPauses,
  closeRounds,
  arrangeCover,
  noteReturns,
  markOverdue,
  endStreaks,
];

/** A share whose stored state changed twice in one pass. It points to a fault in the rules. */
export interface GuardRailWarning {
  chore: Id;
  member: Id;
  at: Instant;
  states: StoredState[];
}

export interface Settling extends Omit<Occasion, 'beforeResuming'> {
  /** Whether a chore may have changed for another reason than its own wake time. */
  touches(chore: Chore): boolean;
  blameless?: boolean;
}

export interface Settled {
  household: Household;
  signals: Signal[];
  retired: Claim[];
  warnings: GuardRailWarning[];
}

/** The one pipeline. It runs at every instant at which time changes something, and again after every command. */
export function settle(household: Household, now: Instant, settling: Settling): Settled {
  const signals: Signal[] = [];
  const begun = household.members.map((member) => beginPauses(household, member, now, settling.by, signals));
  const members = begun.map((member) => endPauses(household, member, now, signals));
  const concernsAll = signals.length > 0;
  const context = contextOf({ ...household, members }, now, settling.blameless);
  const occasion: Occasion = { by: settling.by, approved: settling.approved, beforeResuming: absencesOf(begun) };

  const retired: Claim[] = [];
  const warnings: GuardRailWarning[] = [];
  // A turn given by load must see the rounds that began at this instant, and the turns given just before it.
  const chores = [...household.chores];
  context.around = { members, chores, unheard: signals };
  const isUnsettled = (chore: Chore): boolean =>
    concernsAll || (chore.wake_at !== null && chore.wake_at <= now) || settling.touches(chore);
  const byLoadLast = chores.filter(isUnsettled).sort((a, b) => Number(picksByLoad(a)) - Number(picksByLoad(b)));
  for (const chore of byLoadLast) {
    const revision = revise(chore, context, (draft) => settleChore(draft, occasion));
    signals.push(...revision.signals);
    retired.push(...revision.retired);
    warnings.push(...revision.result);
    chores[chores.indexOf(chore)] = revision.chore;
  }
  return { household: { ...household, members, chores, settled_at: now }, signals, retired, warnings };
}

function settleChore(draft: Draft, occasion: Occasion): GuardRailWarning[] {
  const { chore, context } = draft;
  if (chore.settings.archived) {
    chore.wake_at = null;
    return [];
  }
  const paths = new Map<Id, StoredState[]>();
  const noteStates = (): void => {
    for (const place of placesOf(chore)) {
      const path = paths.get(place.share.owner) ?? [];
      const state = storedStateOf(chore, place);
      if (path.at(-1) !== state) paths.set(place.share.owner, [...path, state]);
    }
  };

  noteStates();
  for (const step of STEPS) {
    step(draft, occasion);
    noteStates();
  }
  chore.wake_at = choreWake(draft);
  return [...paths]
    .filter(([, states]) => states.length > 2)
    .map(([member, states]) => ({ chore: chore.id, member, at: context.now, states }));
}
