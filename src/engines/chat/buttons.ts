// The chat's own buttons. Each names the turn that it came with, so a stale tap cannot answer a later question.
import { Step } from '../../schema/conversation.ts';
import { commandForButton } from '../messages/buttons.ts';
import { answered, openQuestions } from './planning/answers.ts';
import { doing, noting, type Plan, type Scene } from './planning/plan.ts';
import { undoLast } from './planning/undo.ts';

const PREFIX = 'chat';

/** A number is a choice, counted from 0. */
export type Press = 'yes' | 'no' | 'undo' | number;

export function buttonId(turn: number, press: Press): string {
  return [PREFIX, turn, press].join(':');
}

export function planTap(scene: Scene, id: string): Plan {
  const { household, speaker, conversation } = scene;
  const lapsed = noting({ note: 'lapsed' });
  if (!id.startsWith(`${PREFIX}:`)) {
    const step = Step.safeParse(commandForButton(household, speaker.id, id));
    return step.success ? doing([step.data]) : lapsed;
  }
  const { asked, undoable } = conversation;
  if (undoable && id === buttonId(undoable.turn, 'undo') && undoable.steps.length > 0) return undoLast(scene);
  const [question] = openQuestions(scene);
  if (!asked || !question) return lapsed;
  if (id === buttonId(asked.turn, 'no')) return answered(scene, []);
  if (id === buttonId(asked.turn, 'yes')) return answered(scene, question.deeds);
  const chosen = question.deeds.filter((_, index) => id === buttonId(asked.turn, index));
  return chosen.length > 0 ? answered(scene, chosen) : lapsed;
}
