// Answers to the chat's own questions, and a bare yes or no from an approver.
import { dequal } from 'dequal/lite';
import type { Id } from '../../../schema/basics.ts';
import { type Deed, memberIn, type Question, type Step } from '../../../schema/conversation.ts';
import { isWaiting } from '../../chores/words.ts';
import { DAY, MINUTE } from '../../time/zone.ts';
import { has, isHomeRequest, isPointRequest, isRequest } from '../reading/clauses.ts';
import type { Reading } from '../reading/read.ts';
import { answersToRequests } from './absences.ts';
import { answersToCalls, isLastSaid, openCalls } from './home.ts';
import {
  asking,
  best,
  doing,
  isApprover,
  MOST_CHOICES,
  NO_PLAN,
  noting,
  type Option,
  oneOf,
  type Plan,
  REPETITION,
  type Scene,
  together,
} from './plan.ts';
import { verdictOn } from './reviews.ts';
import { answerTo, openRequests } from './rewards.ts';

export const QUESTION_LASTS = 30 * MINUTE;

/** The questions that a message can be answering: not lapsed, and put before it was sent. */
export function openQuestions({ conversation: { asked }, now, said_at }: Scene): Question[] {
  return asked && now - asked.at < QUESTION_LASTS && asked.at <= said_at ? asked.questions : [];
}

/** Does the chosen deeds, and goes on to the next question. */
export function answered(scene: Scene, deeds: Deed[]): Plan {
  const rest = { ...NO_PLAN, questions: openQuestions(scene).slice(1) };
  return together([deeds.length > 0 ? doing(...deeds) : noting({ note: 'dropped' }), rest]);
}

function involves(deed: Deed, member: Id, speaker: Id): boolean {
  return deed.some((step) => {
    const { args } = step;
    const owner = 'from' in args ? args.from : 'for' in args ? args.for : undefined;
    return owner === member || (memberIn(step) === member && (member !== speaker || owner === undefined));
  });
}

function namedBy({ speaker }: Scene, clause: Reading, deeds: Deed[]): Deed[] | undefined {
  const person = has(clause, 'mine') ? speaker.id : clause.found.members[0];
  const subjects =
    clause.subjects.length > 0 ? clause.subjects : [{ owner: person ?? clause.members[0], candidates: undefined }];
  const picked = subjects.map(({ owner, candidates }) =>
    best(
      deeds.flatMap((deed) => {
        const candidate = candidates?.find(({ chore }) =>
          deed.some(({ args }) => 'chore' in args && args.chore === chore),
        );
        const fits = (candidates ? candidate : owner) && (!owner || involves(deed, owner, speaker.id));
        return fits ? { deed, rank: candidate?.rank ?? 0 } : [];
      }),
    ),
  );
  return picked.every(({ length }) => length === 1) ? picked.flat().map(({ deed }) => deed) : undefined;
}

/** By the name of a reward, bonus or penalty, or as "the reward" or "the chore". */
function wareNamedBy(clause: Reading, deeds: Deed[]): Deed[] | undefined {
  const { rewards, presets, members } = clause.found;
  const fits = rewards ?? presets;
  const isMeant = (step: Step): boolean => {
    const { args } = step;
    const ware = 'reward' in args ? args.reward : 'preset' in args ? args.preset : undefined;
    if (members.length > 0 && memberIn(step) !== members[0]) return false;
    if (fits) return fits.some(({ id }) => id === ware);
    return has(clause, 'rewards') ? 'reward' in args : has(clause, 'chores') && 'chore' in args;
  };
  const picked = deeds.filter((deed) => deed.some(isMeant));
  return picked.length === 1 ? picked : undefined;
}

function chosenBy(scene: Scene, clause: Reading, { kind, deeds }: Question): Deed[] | undefined {
  if (clause.intent === 'no' || clause.intent === 'retraction') return [];
  if (kind !== 'choose')
    return clause.intent === 'yes' || (clause.intent === 'pick' && has(clause, 'all')) ? deeds : undefined;
  if (clause.intent === 'name' || has(clause, 'address')) {
    const { rewards, presets } = clause.found;
    return rewards || presets || has(clause, 'rewards') || has(clause, 'chores')
      ? wareNamedBy(clause, deeds)
      : namedBy(scene, clause, deeds);
  }
  if (clause.intent !== 'pick') return undefined;
  if (has(clause, 'all')) return deeds;
  const picked = has(clause, 'last') ? [deeds.at(-1)] : [...new Set(clause.found.choices)].map((index) => deeds[index]);
  return picked.every((deed) => deed !== undefined) ? picked : undefined;
}

/** Undefined if the message is no answer to the open question. */
export function planAnswer(scene: Scene, clauses: Reading[]): Plan | undefined {
  const [question] = openQuestions(scene);
  if (!question) return undefined;
  const isPolite = (clause: Reading): boolean =>
    clause.intent === 'aside' && !has(clause, 'loose') && !has(clause, 'address');
  const said = clauses.filter((clause) => !isPolite(clause));
  const last = said.at(-1);
  const isOwnRequest = (clause: Reading): boolean =>
    isPointRequest(clause) || isHomeRequest(clause) || (isRequest(clause) && clause.subjects.length > 0);
  if (!last || said.some(isOwnRequest)) return undefined;
  // "Undo" while a question is open can only mean the question, unless the same message also did something.
  const { asked, undoable } = scene.conversation;
  if (last.intent === 'undo' && said.length === 1 && undoable?.turn !== asked?.turn) return answered(scene, []);
  const [first] = said;
  if (
    first &&
    (first.intent === 'no' || first.intent === 'retraction') &&
    !said.some(({ intent }) => intent === 'name' || intent === 'pick')
  ) {
    return answered(scene, []);
  }
  // Only a yes or a no may come before the answer: "no, the other one".
  const isClear = said.slice(0, -1).every(({ intent }) => intent === 'yes' || intent === 'no') && last.trust === 'sure';
  const deeds = isClear ? chosenBy(scene, last, question) : undefined;
  const doubt = deeds?.length && question.kind !== 'choose' ? planCrossedYes(scene, question) : undefined;
  return doubt ?? (deeds && answered(scene, deeds));
}

/** A message has come since the question was put, and one of the two is about a call. The yes could be for either. */
function planCrossedYes(scene: Scene, question: Question): Plan | undefined {
  const { told, conversation, said_at } = scene;
  if (!told || told.at <= (conversation.asked?.at ?? 0) || told.at > said_at) return undefined;
  const asked = question.deeds.flat();
  const others = answersToCalls(scene, true).filter(
    ({ deed, question: number }) => told.questions.includes(number) && !dequal(deed, asked),
  );
  if (others.length > 0) return asking('choose', asked, ...others.slice(0, MOST_CHOICES - 1).map(({ deed }) => deed));
  const isUnrelated = told.questions.length === 0 && asked.some(({ type }) => type === 'confirm');
  return isUnrelated ? { ...NO_PLAN, questions: openQuestions(scene) } : undefined;
}

/** A yes or a no with no question open answers a member who asked for a pause or a reward, or a held call that has just been put to the speaker. A claim needs more than that. */
export function planBareAnswer(scene: Scene, clauses: Reading[]): Plan | undefined {
  const [clause] = clauses;
  if (!clause || !isApprover(scene)) return undefined;
  const grants = clause.intent === 'yes';
  const about = clauses.flatMap(({ found }) => found.members)[0];
  // "Yes, ice cream" and "yes I did" answer something else.
  const isPlain = clauses.every(
    (one) =>
      (one.intent === clause.intent && !has(one, 'report')) ||
      (one.intent === 'aside' && !has(one, 'loose')) ||
      (one.intent === 'name' && one.found.members.length > 0 && !one.found.rewards),
  );
  const claims = scene.household.chores.flatMap((chore) => chore.claims.filter(isWaiting));
  const isMeant = ({ member }: { member: Id }): boolean => !about || member === about;
  const isFresh = (at: number): boolean => scene.now - at < DAY && at <= scene.said_at && !has(clause, 'soft');
  const pauses = answersToRequests(scene, grants).filter(isMeant);
  const requests = openRequests(scene).filter(isMeant);
  const times = [
    ...[...pauses, ...requests].map(({ at }) => at),
    ...claims.filter(isMeant).map(({ made_at }) => made_at),
    ...(about ? [] : openCalls(scene).map(({ at }) => at)),
  ];
  // A reward is the last thing asked if nothing came up around it or since, and the approver has done nothing since.
  const isLastAsked = (at: number): boolean =>
    isFresh(at) &&
    times.filter((other) => other > at - REPETITION).length === 1 &&
    (scene.conversation.undoable?.at ?? 0) < at;
  const options: Option[] = [
    ...pauses.map(({ step, at }) => ({ deed: [step], rank: 0, sure: isFresh(at) })),
    ...requests.map((request) => {
      const isLast = isLastAsked(request.at);
      return { deed: [answerTo(request, grants)], rank: Number(isLast), sure: isLast && isPlain };
    }),
    ...claims
      .filter(isMeant)
      .map((claim) => ({ deed: [verdictOn(grants ? 'approve' : 'disapprove', claim)], rank: 0, sure: false })),
  ];
  // A yes moves a device only if there is nothing else that it could be for.
  const calls = (about ? [] : answersToCalls(scene, grants)).map(({ deed, question }, _, { length }) => {
    const isLast = isLastSaid(scene, question);
    return {
      deed,
      rank: Number(isLast),
      sure: isLast && isPlain && options.length + length === 1 && !has(clause, 'soft'),
    };
  });
  return options.length + calls.length > 0 ? oneOf([...options, ...calls], NO_PLAN) : undefined;
}
