// What came of a plan, and what the conversation remembers of it.
import type { Conversation, Step } from '../../schema/conversation.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Signal } from '../../schema/signals.ts';
import type { Plan, Scene } from './planning/plan.ts';

export type Outcome =
  | { is: 'done'; step: Step; signals: Signal[]; ledger: LedgerEntry[]; reverse: Step | undefined }
  | { is: 'refused'; step: Step; refusal: Refusal }
  | { is: 'outdated'; step: Step };

export function conversationAfter(
  { conversation, now, said_at }: Scene,
  plan: Plan,
  outcomes: Outcome[],
): Conversation {
  const turn = conversation.turn + 1;
  const done = outcomes.filter((outcome) => outcome.is === 'done');
  // An undo is not itself undone: a second one would otherwise redo the first.
  const steps = plan.undoes ? [] : done.flatMap(({ reverse }) => reverse ?? []).reverse();
  return {
    turn,
    at: now,
    asked: plan.questions.length > 0 ? { turn, at: now, questions: plan.questions } : null,
    undoable: done.length > 0 ? { turn, at: now, said_at, steps } : conversation.undoable,
  };
}
