// A step about the home in words. A call is always said in full, so that nobody confirms one blind.
import { heldAt } from '../../engines/home/calls.ts';
import { readDue } from '../../engines/time/local-time.ts';
import type { Facts } from '../../locales/translate.ts';
import type { HomeStep } from '../../schema/conversation.ts';
import type { Call } from '../../schema/home/calls.ts';
import type { Signal } from '../../schema/signals.ts';
import { sayCall } from '../home/words.ts';
import { sayDue } from '../wording.ts';
import { about, isApprover, type Listener } from './listener.ts';

/** None, once they have been answered or have lapsed. */
export function callsOf({ household, now }: Listener, { args }: HomeStep): Call[] {
  if ('member' in args) return [];
  return heldAt(household.home, now).filter(
    ({ number, question }) => number === args.call || question === args.question,
  );
}

function factsOf(listener: Listener, { args }: HomeStep, calls: Call[]): Facts {
  const { household, language } = listener;
  if (!('member' in args)) {
    return {
      what: language.list(calls.map((call) => sayCall(language, call))) || language.t('chat.home.gone'),
      undone: calls.some(({ reason }) => reason === 'setback') ? 'yes' : 'no',
    };
  }
  return {
    ...about(listener, args.member),
    timed: args.at ? 'yes' : 'no',
    at: args.at ? sayDue(listener, readDue(household.settings.time_zone, args.at)) : '',
  };
}

export function sayHomeToDo(listener: Listener, step: HomeStep): string {
  return listener.language.t(`chat.home.to_do.${step.type}`, factsOf(listener, step, callsOf(listener, step)));
}

export function sayHomeDone(listener: Listener, step: HomeStep, signals: Signal[]): string {
  const { t } = listener.language;
  const calls = signals.flatMap((one) =>
    one.type === 'call_confirmed' || one.type === 'call_dropped' ? one.call : [],
  );
  const done = t(`chat.home.done.${step.type}`, factsOf(listener, step, calls));
  const isIdle = step.type === 'expect_back' && step.args.at && !listener.household.settings.housekeeping.enabled;
  return isIdle ? `${done} ${t('chat.home.off')}` : done;
}

export function heldLines(listener: Listener): string[] {
  const { household, now, language } = listener;
  const held = isApprover(listener) ? heldAt(household.home, now) : [];
  return held.map((call) => language.t('chat.home.held', { what: sayCall(language, call) }));
}
