// From a member's words to a plan. Nothing is done here.
import { dequal } from 'dequal/lite';
import type { Deed, Question } from '../../schema/conversation.ts';
import { answersToRequests, planEndFocus, planFocus, planPause, planResume } from './planning/absences.ts';
import { openQuestions, planAnswer, planBareAnswer } from './planning/answers.ts';
import { planClaim } from './planning/claims.ts';
import {
  isApprover,
  NO_PLAN,
  type Note,
  noting,
  oneOf,
  onlyIfConfirmed,
  type Plan,
  type Scene,
  together,
} from './planning/plan.ts';
import { type Request, requestOf } from './planning/request.ts';
import { planSkip, planVerdict } from './planning/reviews.ts';
import { planHandBack, planTakeover } from './planning/takeovers.ts';
import { planUndo } from './planning/undo.ts';
import { has, isEnquiry, isRequest } from './reading/clauses.ts';
import { type Message, type Reading, read } from './reading/read.ts';
import type { Intent, Vocabulary } from './vocabulary.ts';

/** With no claim to answer, "approved" or "denied" answers a request for a pause. */
function planReview(scene: Scene, request: Request, type: 'approve' | 'disapprove'): Plan {
  const plan = planVerdict(scene, request, type);
  const [target] = request.targets;
  if (!isApprover(scene) || target?.named || plan.deeds.length + plan.questions.length > 0) return plan;
  const asked = answersToRequests(scene, type === 'approve').filter(
    ({ member }) => member === (target?.owner ?? member),
  );
  return oneOf(
    asked.map(({ step, at }) => ({ deed: [step], rank: 0, sure: at <= scene.said_at })),
    plan,
  );
}

const PLANNERS: Partial<Record<Intent, (scene: Scene, request: Request) => Plan>> = {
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
};

function enquiry(intent: Intent | undefined, member?: string): Note | undefined {
  if (intent === 'due' || intent === 'points') return { note: intent, member };
  return intent === 'waiting' || intent === 'allowance' || intent === 'help' ? { note: intent } : undefined;
}

function planClause(scene: Scene, text: string, clauses: Reading[], index: number): Plan {
  const clause = clauses[index] as Reading;
  const note = enquiry(clause.intent, clause.found.members[0]);
  if (note) return noting(note);
  const planner = clause.intent && PLANNERS[clause.intent];
  if (!planner || clause.trust === 'void') return NO_PLAN;
  // "Dishes done, please approve" is said to whoever approves.
  const isPlea =
    clause.intent === 'approve' && clause.subjects.length === 0 && clauses.some(({ intent }) => intent === 'claim');
  if (isPlea && !isApprover(scene)) return NO_PLAN;
  const request = requestOf(scene, text, clauses, index);
  // An approver's thumbs-up is for the claim that is waiting, if there is one.
  const approval = has(clause, 'thumb') ? planVerdict(scene, request, 'approve') : NO_PLAN;
  const plan = approval.deeds.length + approval.questions.length > 0 ? approval : planner(scene, request);
  return clause.trust === 'sure' ? plan : onlyIfConfirmed(plan);
}

function distinct<Item>(items: Item[], same: (a: Item, b: Item) => boolean = dequal): Item[] {
  return items.filter((item, index) => items.findIndex((other) => same(item, other)) === index);
}

/** Two deeds are one if they differ only in their reason or their end. */
function isSame(a: Deed, b: Deed): boolean {
  const plain = (deed: Deed): unknown =>
    deed.map(({ type, args }) => [type, { ...args, note: undefined, until: undefined }]);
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

  const answers = first && (first.intent === 'yes' || first.intent === 'no') && isShort && first.trust === 'sure';
  if (first && (answers || first.intent === 'pick') && !has(first, 'soft') && scene.conversation.asked)
    return noting({ note: 'lapsed' });
  const bare = answers && planBareAnswer(scene, first, clauses.flatMap(({ found }) => found.members)[0]);
  return bare || noting(enquiry(gist) ?? { note: first && isShort ? 'acknowledged' : 'not_understood' });
}

export function understand(scene: Scene, vocabulary: Vocabulary, text: string): Plan {
  const { household, said_at } = scene;
  const message = read(vocabulary, household, { now: said_at, zone: household.settings.time_zone }, text);
  const { clauses } = message;
  const answer = planAnswer(scene, clauses);
  if (answer) return answer;
  if (!clauses.some((clause) => isEnquiry(clause) || (isRequest(clause) && clause.trust !== 'void'))) {
    return planNothing(scene, message);
  }
  return tidied(together(clauses.map((_, index) => planClause(scene, text, clauses, index))));
}
