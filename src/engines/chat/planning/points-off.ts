// Where points are off, no way of asking reaches them: not words, an old button, an open question or "undo".
import { type Deed, isPointStep, memberIn, type Step } from '../../../schema/conversation.ts';
import { seesPoints, usesPoints } from '../../points/players.ts';
import { noting, type Plan, type Scene, together } from './plan.ts';

export const NOT_IN_USE = noting({ note: 'not_in_use' });

export function withoutUnusedPoints({ household, speaker }: Scene, plan: Plan): Plan {
  const isAboutPoints = (step: Step): boolean =>
    isPointStep(step) || ('points' in step.args && step.args.points !== undefined);
  const isInUse = (deed: Deed): boolean =>
    deed
      .filter(isAboutPoints)
      .every((step) => seesPoints(household, speaker.id) && usesPoints(household, memberIn(step)));
  if ([plan, ...plan.questions].every(({ deeds }) => deeds.every(isInUse))) return plan;
  const questions = plan.questions
    .map((question) => ({ ...question, deeds: question.deeds.filter(isInUse) }))
    .filter(({ deeds }) => deeds.length > 0);
  return together([{ ...plan, deeds: plan.deeds.filter(isInUse), questions }, NOT_IN_USE]);
}
