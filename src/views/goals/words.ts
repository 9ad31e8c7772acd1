// A goal's settings, as one would say them.

import { prizeOf } from '../../engines/goals/awards.ts';
import { followsCalendar, lengthOf } from '../../engines/goals/windows.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import type { Day, Id } from '../../schema/basics.ts';
import type { GoalPreview } from '../../schema/goal-views.ts';
import { type GoalSettings, NAMED_PERIODS } from '../../schema/goals.ts';
import { sayAmount } from '../amounts.ts';
import type { Reader } from '../wording.ts';

export function todayOf({ household, now }: Reader): Day {
  return writeDate(household.settings.time_zone, now);
}

/** With its year, unless that is this one. */
export function sayDay(reader: Reader, day: Day): string {
  const isThisYear = day.slice(0, 4) === todayOf(reader).slice(0, 4);
  return reader.language.t('times.day', { day: isThisYear ? 'date' : 'year', at: new Date(day) });
}

function namesOf(records: { id: Id; settings: { name: string } }[], ids: Id[]): string[] {
  return ids.flatMap((id) => records.find((record) => record.id === id)?.settings.name ?? []);
}

function sayTask(reader: Reader, { metric, chores, good_day, of_goal, threshold }: GoalSettings): string {
  const { household, language } = reader;
  const { t } = language;
  const names = namesOf(household.chores, chores ?? []).map((name) => t('goals.quoted', { name }));
  const joined = language.list(
    names,
    metric === 'completions' || metric === 'chore_streak' ? 'disjunction' : undefined,
  );
  const which = { chosen: String(chores !== null), chores: joined || t('goals.deleted_chores') };
  const { at_least, percent = 100, due_only = true, none_late = false } = good_day ?? {};
  const share = at_least === undefined ? (percent < 100 ? 'percent' : 'all') : 'at_least';
  const what = t(`goals.rules.${share}`, { ...which, due_only: String(due_only), at_least: at_least ?? 0, percent });
  return t(`goals.tasks.${metric}`, {
    ...which,
    count: threshold,
    amount: sayAmount(reader, threshold),
    rule: none_late ? t('goals.rules.none_late', { what }) : what,
    other: namesOf(household.goals.list, of_goal ? [of_goal] : [])[0] ?? '',
  });
}

function sayPeriod({ language: { t } }: Reader, period: string): string {
  const named = NAMED_PERIODS.find((name) => name === period);
  const { count, unit } = lengthOf(period);
  return t(`goals.periods.${named ?? unit}`, { count });
}

function sayRepeat(reader: Reader, { metric, every, yearly_on, first_day_only, from }: GoalSettings): string {
  const { t } = reader.language;
  if (yearly_on) return t('goals.windows.yearly', { at: new Date(`2000-${yearly_on}`) });
  if (!every) return '';
  if (first_day_only && from && !followsCalendar(every))
    return t('goals.windows.again', { from: sayDay(reader, from), period: sayPeriod(reader, every) });
  const kind = first_day_only ? 'first_day' : metric === 'perfect' ? 'throughout' : 'within';
  return t(`goals.windows.${kind}`, { period: sayPeriod(reader, every) });
}

function sayDates(reader: Reader, { metric, every, yearly_on, first_day_only, from, until }: GoalSettings): string {
  // Once a repeating goal is under way, its start says nothing that its present window does not.
  const isUnderWay = from !== null && (every ?? yearly_on) !== null && from <= todayOf(reader);
  const isSaid = first_day_only && every !== null && !followsCalendar(every);
  const start = isUnderWay || isSaid ? null : from;
  const facts = { from: start ? sayDay(reader, start) : '', until: until ? sayDay(reader, until) : '' };
  const { t } = reader.language;
  if (start && until) return t(start === until ? 'goals.windows.on' : 'goals.windows.between', facts);
  if (start) return t('goals.windows.from', facts);
  return until
    ? t(metric === 'perfect' || every || yearly_on ? 'goals.windows.through' : 'goals.windows.until', facts)
    : '';
}

function sayPrize(reader: Reader, settings: GoalSettings): string | null {
  const { household, language } = reader;
  const { t } = language;
  const { points, rewards } = prizeOf(household, settings);
  const { prize, upkeep, together } = settings;
  const things = [
    ...(points > 0 ? [sayAmount(reader, points)] : []),
    ...namesOf(household.shop.rewards, rewards).map((name) => t('goals.quoted', { name })),
  ];
  const sentences = [
    things.length > 0 && t('goals.prize', { together: String(together), things: language.list(things) }),
    points < 0 && t('goals.cost', { amount: sayAmount(reader, -points) }),
    prize.multiplier !== undefined && t('goals.multiplier', { multiplier: prize.multiplier }),
    upkeep && t('goals.upkeep', { amount: sayAmount(reader, upkeep.points), period: sayPeriod(reader, upkeep.every) }),
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

export function sayGoal(reader: Reader, settings: GoalSettings): GoalPreview {
  const sentence = reader.language.t('goals.sentence', {
    task: sayTask(reader, settings),
    together: String(settings.together),
    window: sayRepeat(reader, settings) + sayDates(reader, settings),
  });
  return { sentence, prize_sentence: sayPrize(reader, settings) };
}
