// Ready-made goals, sized to this household's chores and what they pay.
import { paceOf } from '../../engines/goals/pace.ts';
import { addPeriods, naturalStart } from '../../engines/goals/windows.ts';
import { currentMembers } from '../../engines/household/lookup.ts';
import { scaleAmount } from '../../engines/points/amounts.ts';
import { usesPoints } from '../../engines/points/players.ts';
import { addDays } from '../../engines/statistics/periods.ts';
import type { goals } from '../../locales/en/goals.ts';
import { LIMITS, nameKey } from '../../schema/basics.ts';
import type { GoalChoice } from '../../schema/goal-views.ts';
import type { GoalChanges, NewGoal } from '../../schema/goals.ts';
import { isMoney } from '../../schema/money.ts';
import type { Household } from '../../schema/records.ts';
import { type Reader, showsPoints } from '../wording.ts';
import { todayOf } from './words.ts';

type ChoiceKey = keyof typeof goals.choices;

/** `chores` is about how many it takes to get there. */
const LADDER = [
  { key: 'bronze', picture: '🥉', chores: 20, multiplier: 1.05 },
  { key: 'silver', picture: '🥈', chores: 100, multiplier: 1.1 },
  { key: 'gold', picture: '🥇', chores: 250, multiplier: 1.2 },
  { key: 'diamond', picture: '💎', chores: 500, multiplier: 1.3 },
] as const;
/** A target asks for this part of what is scheduled. */
const WITHIN_REACH = 0.8;
/** A day's chores for each, where none is scheduled. */
const GUESSED_PACE = 2;

/** The median, among the chores that pay at all. */
function usualPay({ chores, settings: { currency } }: Household): number {
  const pay = chores.map(({ settings }) => settings.points).filter((points) => points > 0);
  return pay.sort((a, b) => a - b)[Math.floor(pay.length / 2)] ?? (currency !== null && isMoney(currency) ? 0.5 : 5);
}

/** So that a second birthday is not refused for its name. */
function freeName({ household, language }: Reader, wanted: string): string {
  const taken = new Set(household.goals.list.map(({ settings }) => nameKey(settings.name)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number += 1) {
    name = language.t('goals.numbered', { name: wanted, number });
  }
  return name;
}

export function goalChoices(reader: Reader): GoalChoice[] {
  if (!showsPoints(reader)) return [];
  const { household, language, now } = reader;
  const { t } = language;
  const today = todayOf(reader);
  const pay = usualPay(household);
  const worth = (chores: number): number => Math.min(scaleAmount(pay, chores), LIMITS.points);
  const players = currentMembers(household).filter(({ id }) => usesPoints(household, id));
  const celebrant = players.find(({ role }) => role === 'member') ?? players[0];
  const guess = { usual: GUESSED_PACE, total: GUESSED_PACE * players.length };
  const pace = paceOf(household, players, now, () => 1) ?? guess;
  const income = paceOf(household, players, now, ({ points }) => points)?.usual ?? GUESSED_PACE * pay;
  const target = (aDay: number, days: number): number => Math.max(1, Math.round(aDay * days * WITHIN_REACH));
  const nextMonday = naturalStart('week', addDays(today, 6));

  const ladder = LADDER.map(
    ({ key, picture, chores, multiplier }): NewGoal => ({
      name: freeName(reader, t(`goals.ladder.${key}`)),
      picture,
      metric: 'points',
      threshold: worth(chores),
      prize: { multiplier },
    }),
  );
  const singles = [
    ['perfect_week', '🌟', 5, { metric: 'perfect', every: 'week', from: nextMonday }],
    ['streak', '🔥', 10, { metric: 'good_day_run', threshold: 10 }],
    ['birthday', '🎂', 10, { members: celebrant ? [celebrant.id] : null, yearly_on: today.slice(5) }],
    ['family', '🤝', 5, { together: true, every: 'month', threshold: target(pace.total, 30) }],
    ['quest', '🎯', 3, { metric: 'chore_points', every: 'week', threshold: worth(target(income / pay, 7)) }],
    ['busy_day', '🚀', 1, { every: 'day', threshold: Math.max(2, Math.ceil(pace.usual)) }],
    [
      'challenge',
      '🗓️',
      10,
      { from: today, until: addDays(addPeriods(today, 'fortnight'), -1), threshold: target(pace.usual, 14) },
    ],
    ['habit', '🛡️', 5, { metric: 'chore_streak', threshold: 20 }],
    ['hundred', '🏆', 10, { threshold: 100 }],
  ] satisfies [key: ChoiceKey, picture: string, prizeInChores: number, rules: GoalChanges][];

  const choice = (key: ChoiceKey, picture: string, goals: NewGoal[]): GoalChoice => ({
    key,
    picture,
    title: t(`goals.choices.${key}.title`),
    hint: t(`goals.choices.${key}.hint`),
    goals,
  });
  return [
    choice('ladder', '👑', ladder),
    ...singles.map(([key, picture, prize, rules]) => {
      const name = freeName(reader, t(`goals.choices.${key}.title`));
      return choice(key, picture, [
        { name, picture, metric: 'completions', ...rules, prize: { points: worth(prize) } },
      ]);
    }),
  ];
}
