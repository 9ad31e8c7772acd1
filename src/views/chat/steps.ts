// A step in words: as something to do, and as something done.
import type { Outcome } from '../../engines/chat/outcome.ts';
import { findChore, memberName } from '../../engines/household/lookup.ts';
import { termsOf } from '../../engines/takeovers/offer.ts';
import { readDue } from '../../engines/time/local-time.ts';
import type { Facts } from '../../locales/translate.ts';
import type { Id } from '../../schema/basics.ts';
import { type ChoreStep, type Deed, isHomeStep, isPointStep, memberIn, type Step } from '../../schema/conversation.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Signal, SignalOf, SignalType, Terms } from '../../schema/signals.ts';
import { sayAmount } from '../amounts.ts';
import { sayTerms } from '../takeovers.ts';
import { type Reader, sayDue, sayRefusal } from '../wording.ts';
import { sayGoalsMoved } from './goals.ts';
import { sayHomeDone, sayHomeToDo } from './home-steps.ts';
import { about, hearsOfPoints, type Listener } from './listener.ts';
import { pointFacts, sayPointsDone } from './point-steps.ts';

export function choreName({ household, language }: Reader, chore: string): string {
  return findChore(household, chore)?.settings.name ?? language.t('chat.gone');
}

/** The member whom a step is about, other than whoever sends it. */
export function otherOf({ speaker }: Listener, step: Step): Id | undefined {
  const { args } = step;
  const owner = 'from' in args ? args.from : 'for' in args ? args.for : undefined;
  return [memberIn(step), owner].find((member) => member !== undefined && member !== speaker);
}

function factsOf(listener: Listener, step: ChoreStep): Facts {
  const { household } = listener;
  const { args } = step;
  const other = otherOf(listener, step);
  const until = 'until' in args && args.until ? readDue(household.settings.time_zone, args.until) : undefined;
  const points = 'points' in args ? args.points : undefined;
  return {
    priced: points === undefined ? 'no' : 'yes',
    amount: sayAmount(listener, points ?? 0),
    chore: 'chore' in args ? choreName(listener, args.chore) : '',
    whose: other ? 'other' : 'own',
    member: other ? memberName(household, other) : '',
    owner: 'from' in args ? memberName(household, args.from) : '',
    ends: until ? 'yes' : 'no',
    until: until ? sayDue(listener, until) : '',
  };
}

function sayToDo(listener: Listener, step: Step): string {
  const { t } = listener.language;
  if (isHomeStep(step)) return sayHomeToDo(listener, step);
  return isPointStep(step)
    ? t(`chat.points.to_do.${step.type}`, pointFacts(listener, step))
    : t(`chat.to_do.${step.type}`, factsOf(listener, step));
}

function sayOwnTerms(listener: Listener, terms: Terms): string {
  const isHeard = hearsOfPoints(listener, terms.late ? terms.member : terms.owner);
  return sayTerms(listener, isHeard ? terms : { ...terms, points: 0 });
}

/** What a deed would do. A takeover comes with its terms, so that nobody confirms one blind. */
export function sayDeed(listener: Listener, deed: Deed): { what: string; terms: string | undefined } {
  const { household, now, language } = listener;
  const what = language.list([...new Set(deed.map((step) => sayToDo(listener, step)))]);
  const taking = deed.find((step) => step.type === 'takeover' || step.type === 'exchange');
  const chore = taking && findChore(household, taking.args.chore);
  if (!taking || !chore) return { what, terms: undefined };
  const offer = { member: taking.args.member, owner: taking.args.from, exchange: taking.type === 'exchange' };
  const terms = termsOf(household, chore, now, offer);
  return { what, terms: terms.ok ? sayOwnTerms(listener, terms.result) : undefined };
}

export function sayRefused(listener: Listener, refusal: Refusal, chore: string | undefined): string {
  const why = sayRefusal(listener.language, refusal, listener);
  return chore ? listener.language.t('chat.refused', { chore: choreName(listener, chore), why }) : why;
}

function signalOf<Type extends SignalType>(signals: Signal[], type: Type): SignalOf<Type> | undefined {
  return signals.find((signal): signal is SignalOf<Type> => signal.type === type);
}

/** What followed from a step, in a sentence of its own. */
function sayEffect(listener: Listener, { type }: Step, signals: Signal[]): string | undefined {
  const { language } = listener;
  const taken = signalOf(signals, 'share_taken_over');
  const closed = signalOf(signals, 'round_closed');
  const paid = signalOf(signals, 'claim_approved');
  if (taken) return sayOwnTerms(listener, taken);
  if (type === 'skip')
    return closed?.next_due ? language.t('chat.next_due', { due: sayDue(listener, closed.next_due) }) : undefined;
  if (signalOf(signals, 'claim_made')?.waits || signalOf(signals, 'claim_restored')) return language.t('chat.waits');
  if (!paid || !hearsOfPoints(listener, paid.pays) || paid.points === 0) return undefined;
  return language.t('chat.paid', { ...about(listener, paid.pays), amount: sayAmount(listener, paid.points) });
}

export function sayOutcome(listener: Listener, outcome: Outcome): string {
  const { t } = listener.language;
  const { step } = outcome;
  if (outcome.is === 'refused')
    return sayRefused(listener, outcome.refusal, 'chore' in step.args ? step.args.chore : undefined);
  if (outcome.is === 'outdated') return t('chat.outdated', { what: sayDeed(listener, [step]).what });
  if (isHomeStep(step)) return sayHomeDone(listener, step, outcome.signals);
  const goals = sayGoalsMoved(listener, outcome);
  if (isPointStep(step)) return [...sayPointsDone(listener, step, outcome), ...goals].join(' ');
  const reason = step.type === 'disapprove' && step.args.note ? t('chat.reason', { note: step.args.note }) : undefined;
  const sentences = [
    t(`chat.done.${step.type}`, factsOf(listener, step)),
    reason,
    sayEffect(listener, step, outcome.signals),
    ...goals,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What to do about a step that "undo" cannot take back. */
export function sayRemedy(listener: Listener, step: Step): string {
  if (step.type === 'redeem' || step.type === 'disapprove_reward' || step.type === 'reverse')
    return listener.language.t(`chat.points.remedy.${step.type}`, pointFacts(listener, step));
  if (['approve_reward', 'grant_reward', 'confirm', 'decline'].includes(step.type))
    return listener.language.t('chat.remedy.lasting');
  if (isPointStep(step) || isHomeStep(step)) return '';
  const { type } = step;
  const hasOwn =
    type === 'claim' ||
    type === 'undo' ||
    type === 'disapprove' ||
    type === 'revoke' ||
    type === 'skip' ||
    type === 'decline_pause';
  const facts = factsOf(listener, step);
  if (type === 'hand_back')
    return listener.language.t('chat.remedy.hand_back', {
      ...facts,
      whose: step.args.member === listener.speaker ? 'own' : 'other',
    });
  return hasOwn ? listener.language.t(`chat.remedy.${type}`, facts) : '';
}
