// Several of the editor's questions answered at once, as a phrase does.
import { dequal } from 'dequal/lite';
import type { ChoreSettings } from '../../schema/settings.ts';
import { daysOf } from '../time/written.ts';
import { answerLate, answerWhen, change, type Draft } from './draft.ts';
import { readWhen, timesOf, UNANSWERED, type When } from './when.ts';

const PLAIN = ['assignees', 'anyone', 'criteria', 'part_of_day', 'season', 'points', 'effort'] as const;

export interface Answers extends Partial<Pick<ChoreSettings, (typeof PLAIN)[number]>> {
  when?: When;
  /** "Three times a week". */
  quota?: Pick<ChoreSettings, 'times' | 'max_per_day'>;
}

/**
 * Gives the answers that differ from those given `before`, so that what was corrected by hand in between is kept. One
 * that is taken away goes back to how the editor opened.
 */
export function withAnswers(draft: Draft, answers: Answers, before: Answers = {}): Draft {
  const { original } = draft;
  const differs = (key: keyof Answers): boolean => !dequal(answers[key], before[key]);
  let next = change(
    draft,
    Object.fromEntries(PLAIN.filter(differs).map((key) => [key, answers[key] ?? original[key]])),
  );
  if (!differs('when') && !differs('quota')) return next;

  // By way of how it opened, so that the settings do not depend on what the words meant when half typed.
  const opened = readWhen(original, original.reset);
  next = answerWhen(answerWhen(next, opened), answers.when ?? opened);
  if (differs('quota'))
    next = change(next, answers.quota ?? { times: original.times, max_per_day: original.max_per_day });
  // Next week's practice is not this week's.
  return answers.quota && next.when.kind !== 'daily' ? answerLate(next, false) : next;
}

/** On how many days of each week it is to be done, if that is all that its schedule says. */
export function daysAWeek({ settings: { times, max_per_day }, when }: Draft): number | undefined {
  const endsWithWeek = when.kind === 'days' && String(when.days) === 'SU' && timesOf(when).length === 0;
  return endsWithWeek && times > 1 && times < 7 && max_per_day === 1 ? times : undefined;
}

export function answerDaysAWeek(draft: Draft, times: number, today: string): Draft {
  if (daysAWeek(draft)) return change(draft, { times });
  const when: When = { ...UNANSWERED, kind: 'days', days: ['SU'], date: daysOf('week', today).to };
  return withAnswers(draft, { when, quota: { times, max_per_day: 1 } });
}

/** Any other answer to "When?" ends "times a week". */
export function answerOtherWhen(draft: Draft, when: When): Draft {
  return answerWhen(daysAWeek(draft) ? change(draft, { times: 1, max_per_day: null }) : draft, when);
}
