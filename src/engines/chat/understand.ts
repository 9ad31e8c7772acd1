// From a member's words to a plan. Nothing is done here.
import { dequal } from 'dequal/lite';
import type { Deed, Question } from '../../schema/conversation.ts';
import { EMPTY_SHOP } from '../../schema/shop.ts';
import { seesPoints } from '../points/players.ts';
import { planEndFocus, planFocus, planPause, planResume } from './planning/absences.ts';
import { openQuestions, planAnswer, planBareAnswer } from './planning/answers.ts';
import { planAdjust, planApply, planPayOut } from './planning/balances.ts';
import { planClaim } from './planning/claims.ts';
import { planCall, planExpect } from './planning/home.ts';
import {
  best,
  eitherOf,
  isApprover,
  isEmpty,
  NO_PLAN,
  type Note,
  noting,
  onlyIfConfirmed,
  type Plan,
  type Scene,
  together,
} from './planning/plan.ts';
import { NOT_IN_USE } from './planning/points-off.ts';
import { type Request, requestOf } from './planning/request.ts';
import { planSkip, planVerdict } from './planning/reviews.ts';
import {
  planApproveReward,
  planGrant,
  planRedeem,
  planRefuseReward,
  planSave,
  planWithdraw,
} from './planning/rewards.ts';
import { planHandBack, planTakeover } from './planning/takeovers.ts';
import { planUndo } from './planning/undo.ts';
import { planReview } from './planning/waiting.ts';
import { has, isEnquiry, isPointRequest, isRequest } from './reading/clauses.ts';
import { type Message, type Reading, read, type Vocabularies } from './reading/read.ts';
import { ENQUIRIES, type Intent, REQUESTS, type RequestIntent } from './vocabulary.ts';

const PLANNERS: Record<RequestIntent, (scene: Scene, request: Request) => Plan> = {
  claim: planClaim,
  undo: planUndo,
  approve: (scene, request) => planReview(scene, request, 'approve'),
  disapprove: (scene, request) => planReview(scene, request, 'disapprove'),
  revoke: (scene, request) =>
    request.targets.some(({ named }) => named) || scene.conversation.undoable?.steps[0]?.type !== 'revoke'
      ? planVerdict(scene, request, 'revoke')
      : planUndo(scene, request),
  takeover: planTakeover,
  hand_back: planHandBack,
  skip: planSkip,
  pause: planPause,
  resume: planResume,
  focus: planFocus,
  end_focus: planEndFocus,
  expect: planExpect,
  confirm_call: (scene, request) => planCall(scene, request, true),
  decline_call: (scene, request) => planCall(scene, request, false),
  redeem: planRedeem,
  withdraw: planWithdraw,
  save: planSave,
  approve_reward: planApproveReward,
  refuse_reward: planRefuseReward,
  grant: planGrant,
  adjust: planAdjust,
  apply: planApply,
  pay_out: planPayOut,
};

function enquiry(scene: Scene, intent: Intent | undefined, clause?: Reading): Note | undefined {
  const note = ENQUIRIES.find((one) => one === intent);
  if (!note || !clause) return note && { note };
  const { members, rewards, goals } = clause.found;
  const chores = clause.subjects.flatMap(({ candidates }) => best(candidates).map(({ chore }) => chore));
  const which = {
    last: has(clause, 'last'),
    everyone: has(clause, 'all') || (has(clause, 'whole') && isApprover(scene)),
  };
  return {
    note,
    member: members[0],
    rewards: rewards?.map(({ id }) => id),
    goals: goals?.map(({ id }) => id),
    chores,
    ...which,
  };
}

function planClause(scene: Scene, text: string, clauses: Reading[], index: number): Plan {
  const clause = clauses[index] as Reading;
  const note = enquiry(scene, clause.intent, clause);
  if (note) return noting(note);
  const plan = planRequest(scene, text, clauses, index);
  if (!clause.rival) return plan;
  return eitherOf(plan, planRequest(scene, text, clauses.with(index, { ...clause, ...clause.rival }), index));
}

function planRequest(scene: Scene, text: string, clauses: Reading[], index: number): Plan {
  const clause = clauses[index] as Reading;
  const intent = REQUESTS.find((one) => one === clause.intent);
  if (!intent || clause.trust === 'void') return NO_PLAN;
  if (isPointRequest(clause) && !seesPoints(scene.household, scene.speaker.id)) return NOT_IN_USE;
  // "Dishes done, please approve" is said to whoever approves.
  const isPlea =
    clause.intent === 'approve' && clause.subjects.length === 0 && clauses.some(({ intent }) => intent === 'claim');
  if (isPlea && !isApprover(scene)) return NO_PLAN;
  const request = requestOf(scene, text, clauses, index);
  // An approver's thumbs-up is for the claim that is waiting, if there is one.
  const approval = has(clause, 'thumb') ? planVerdict(scene, request, 'approve') : NO_PLAN;
  const plan = isEmpty(approval) ? PLANNERS[intent](scene, request) : approval;
  return clause.trust === 'sure' && !has(clause, 'unsure') ? plan : onlyIfConfirmed(plan);
}

/** The claims and requests that a deed answers. */
function answered(deed: Deed): unknown[] {
  return deed.flatMap(({ args }) => ('claim' in args && args.claim) || ('request' in args && args.request) || []);
}

/** In "approve everything, reject the bins", everything is all that the other words do not answer. */
function sparing(plan: Plan, others: Plan): Plan {
  const spared = [...others.deeds, ...others.questions.flatMap(({ deeds }) => deeds)].flatMap(answered);
  const rest = (deeds: Deed[]): Deed[] => deeds.filter((deed) => !answered(deed).some((id) => spared.includes(id)));
  const questions = plan.questions.map((question) => ({ ...question, deeds: rest(question.deeds) }));
  return { ...plan, deeds: rest(plan.deeds), questions: questions.filter(({ deeds }) => deeds.length > 0) };
}

function distinct<Item>(items: Item[], same: (a: Item, b: Item) => boolean = dequal): Item[] {
  return items.filter((item, index) => items.findIndex((other) => same(item, other)) === index);
}

/** Two deeds are one if they differ only in their end, or in the reason for a verdict. */
function isSame(a: Deed, b: Deed): boolean {
  const plain = (deed: Deed): unknown =>
    deed.map(({ type, args }) => [type, type === 'adjust' ? args : { ...args, note: undefined, until: undefined }]);
  return dequal(plain(a), plain(b));
}

/** Nothing is done or asked twice, and all that needs only a yes is asked at once. */
function tidied(plan: Plan): Plan {
  // Of "pause Ana, she is away until Friday", the one with an end is kept.
  const ends = (deed: Deed): boolean => deed.some(({ args }) => 'until' in args && args.until);
  const deeds = distinct(
    plan.deeds.filter((deed) => ends(deed) || !plan.deeds.some((other) => ends(other) && isSame(deed, other))),
    isSame,
  );
  const isNew = (deed: Deed): boolean => !deeds.some((done) => isSame(done, deed));
  const questions = distinct(plan.questions).filter(
    (question) => question.kind === 'confirm' || question.deeds.every(isNew),
  );
  const toConfirm = distinct(
    questions.flatMap((question) => (question.kind === 'confirm' ? question.deeds.filter(isNew) : [])),
    isSame,
  );
  const confirming: Question[] = toConfirm.length > 0 ? [{ kind: 'confirm', deeds: toConfirm }] : [];
  return {
    ...plan,
    deeds,
    questions: [...confirming, ...questions.filter(({ kind }) => kind !== 'confirm')],
    notes: distinct(plan.notes),
  };
}

/** For a message that asks for nothing. */
function planNothing(scene: Scene, { clauses, gist }: Message): Plan {
  const [first] = clauses;
  const isShort = clauses.every(
    (clause) => ['yes', 'no', 'aside', 'name', 'pick'].includes(clause.intent ?? '') && !has(clause, 'comment'),
  );
  const chore = clauses.flatMap(({ chores }) => chores)[0];
  const questions = openQuestions(scene);
  // A choice that was not understood is put again. A yes or no is not, or a later "ok" could land on it.
  if (questions[0]?.kind === 'choose' && (isShort || !chore)) return { ...NO_PLAN, questions };
  if (chore) return noting({ note: 'untouched', chore });
  if (first?.intent === 'name' && first.found.rewards)
    return noting({ note: 'shop', rewards: first.found.rewards.map(({ id }) => id) });

  const answers = first && (first.intent === 'yes' || first.intent === 'no') && isShort && first.trust === 'sure';
  if (first && (answers || first.intent === 'pick') && !has(first, 'soft') && scene.conversation.asked)
    return noting({ note: 'lapsed' });
  const bare = answers && planBareAnswer(scene, clauses);
  if (bare) return bare;
  const guess = enquiry(scene, gist);
  if (!guess) return noting({ note: first && isShort ? 'acknowledged' : 'not_understood' });
  if (gist !== 'points' && gist !== 'shop') return noting(guess);
  // A balance by itself would read as the result of "set Ana's points to 10".
  const shown = { note: gist, everyone: isApprover(scene) };
  return seesPoints(scene.household, scene.speaker.id) ? noting({ note: 'unclear' }, shown) : NOT_IN_USE;
}

export function understand(scene: Scene, vocabularies: Vocabularies, text: string): Plan {
  const { household, said_at } = scene;
  const known = seesPoints(household, scene.speaker.id) ? household : { ...household, shop: EMPTY_SHOP };
  const message = read(vocabularies, known, { now: said_at, zone: household.settings.time_zone }, text);
  const { clauses } = message;
  const answer = planAnswer(scene, clauses);
  if (answer) return answer;
  if (!clauses.some((clause) => isEnquiry(clause) || (isRequest(clause) && clause.trust !== 'void'))) {
    return planNothing(scene, message);
  }
  const plans = clauses.map((_, index) => planClause(scene, text, clauses, index));
  const isSweeping = (index: number): boolean => has(clauses[index] as Reading, 'all');
  const singled = together(plans.filter((_, index) => !isSweeping(index)));
  return tidied(together(plans.map((plan, index) => (isSweeping(index) ? sparing(plan, singled) : plan))));
}
