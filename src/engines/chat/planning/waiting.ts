// "Approved" and "denied" answer whatever is waiting: a claim, a request for a reward, or one for a pause.
// They reach a held call only by way of a question.
import { answersToRequests } from './absences.ts';
import { sumOf } from './amounts.ts';
import { answersToCalls } from './home.ts';
import {
  eitherOf,
  isApprover,
  isEmpty,
  noting,
  oneOf,
  onlyIfConfirmed,
  type Plan,
  type Scene,
  together,
} from './plan.ts';
import type { Request } from './request.ts';
import { planVerdict } from './reviews.ts';
import { planAnswers } from './rewards.ts';

type Answer = 'approve' | 'disapprove';

function claimsOrPauses(scene: Scene, request: Request, type: Answer): Plan {
  const plan = planVerdict(scene, request, type);
  const [target] = request.targets;
  if (!isEmpty(plan)) return plan;
  const asked = answersToRequests(scene, type === 'approve').filter(
    ({ member }) => member === (target?.owner ?? member),
  );
  return oneOf(
    asked.map(({ step, at }) => ({ deed: [step], rank: 0, sure: at <= scene.said_at })),
    plan,
  );
}

function orCalls(scene: Scene, request: Request, type: Answer, plan: Plan): Plan {
  if (!isEmpty(plan) || request.is('chores') || request.targets.some(({ owner }) => owner)) return plan;
  return oneOf(
    answersToCalls(scene, type === 'approve').map(({ deed }) => ({ deed, rank: 0, sure: false })),
    plan,
  );
}

/** "Approve the dishes for 3 points" */
function atAnotherAmount(scene: Scene, request: Request): Plan {
  const sum = sumOf(scene, request);
  if (!sum || request.figure?.sign) return noting({ note: 'bad_amount' });
  const plan = planVerdict(scene, request, 'approve', sum.points);
  return sum.sure && request.targets.length === 1 ? plan : onlyIfConfirmed(plan);
}

export function planReview(scene: Scene, request: Request, type: Answer): Plan {
  if (isApprover(scene) && (request.figure || request.is('zero'))) return atAnotherAmount(scene, request);
  const isAboutChores = request.targets.some(({ named }) => named) && !request.is('except');
  if (!isApprover(scene) || isAboutChores) return planVerdict(scene, request, type);
  const rewardsOf = (owners: (string | undefined)[]): Plan =>
    planAnswers(
      scene,
      request,
      type === 'approve',
      owners.filter((owner) => owner !== undefined),
    );
  const rewards = rewardsOf(request.is('except') ? request.members : request.targets.map(({ owner }) => owner));
  const others = request.is('except') ? planVerdict(scene, request, type) : claimsOrPauses(scene, request, type);
  if (request.is('chores') || (isEmpty(rewards) && rewards.notes.length === 0))
    return orCalls(scene, request, type, others);
  if (request.is('all')) return isEmpty(others) ? rewards : together([others, rewards]);
  return isEmpty(rewards) ? rewards : eitherOf(others, rewards);
}
