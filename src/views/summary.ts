import { isSeveralADay, resetOf, scheduleOf } from '../engines/chores/schedule.ts';
import { findChore, memberName } from '../engines/household/lookup.ts';
import { timeOf } from '../engines/time/written.ts';
import type { Season } from '../schema/availability.ts';
import type { ChoreSettings } from '../schema/settings.ts';
import { saySchedule } from './schedule-words.ts';
import type { Reader } from './wording.ts';

/** Several goes in a round that is the calendar week, so that naming its last day would mislead. */
function isTimesAWeek({ times, due, repeat, schedules }: ChoreSettings): boolean {
  return times > 1 && repeat === 'FREQ=WEEKLY;BYDAY=SU' && timeOf(due ?? '') === '' && !schedules;
}

/** "Mia and Leo take turns on Mondays by 19:00." */
export function sayWhoAndWhen(reader: Reader, settings: ChoreSettings): string {
  const { t, list } = reader.language;
  const { assignees, criteria, rotation_pick } = settings;
  const names = assignees.map((member) => memberName(reader.household, member));
  const whens = new Set(
    assignees.map((member) => saySchedule(reader, scheduleOf(settings, member), resetOf(settings))),
  );
  const [scheduled = saySchedule(reader, settings, resetOf(settings))] = whens;
  const often = isTimesAWeek(settings) ? t('summary.when.times_a_week', { times: settings.times }) : scheduled;
  const when = settings.on_demand ? t('summary.when.on_demand') : often;
  const [first, ...others] = names;

  if (settings.anyone && criteria === 'shared_first') return t('summary.who.anyone', { when });
  if (first === undefined) return t('summary.who.nobody', { when });
  if (others.length === 0) return t('summary.who.one', { names: first, when });
  if (whens.size > 1) return t('summary.who.own_schedules', { names: list(names) });
  if (criteria === 'shared_first') return t('summary.who.shared_first', { names: list(names, 'disjunction'), when });
  if (criteria !== 'rotation') return t(`summary.who.${criteria}`, { names: list(names), when });
  return t(`summary.who.${rotation_pick}`, { first, names: list(rotation_pick === 'first' ? others : names), when });
}

/** The openings of a chore that comes several times a day go without saying. */
function sayOpening({ language: { t } }: Reader, settings: ChoreSettings): string | undefined {
  const [from, other] = settings.claims_from;
  if (!from || other || isSeveralADay(settings) || !settings.due) return undefined;
  const time = t('times.time', { at: new Date(`2000-01-01T${from}Z`) });
  const before = !settings.due_day_only && from >= (timeOf(settings.due) || '24:00');
  return t('summary.also.claims_from', { time, before: String(before) });
}

function sayConditions(reader: Reader, settings: ChoreSettings): string[] {
  const { times, max_per_day, season, cover, then } = settings;
  const { household, language } = reader;
  const { t } = language;
  return [
    sayOpening(reader, settings),
    times > 1 && !isTimesAWeek(settings) && t('summary.also.times', { times }),
    max_per_day !== null && t('summary.also.max_per_day', { limit: max_per_day }),
    season && t('summary.also.season', { parts: language.list(saySeason(reader, season)) }),
    cover && t('summary.also.cover', { member: memberName(household, cover) }),
    then && t('summary.also.follower', { chore: findChore(household, then)?.settings.name ?? '' }),
  ].filter((sentence) => typeof sentence === 'string');
}

/** Months that follow each other are said as one stretch, also over New Year. */
function saySeason({ language: { t } }: Reader, season: Season): string[] {
  const has = (month: number): boolean => season.includes(((month + 11) % 12) + 1);
  const dateIn = (month: number): Date => new Date(Date.UTC(2000, month - 1));
  const isAllYear = Array.from({ length: 12 }, (_, index) => index + 1).every(has);
  return [...new Set(season)].flatMap((part) => {
    if (typeof part !== 'number')
      return t('summary.also.days', { from: new Date(`2000-${part.from}`), until: new Date(`2000-${part.until}`) });
    if (isAllYear ? part > 1 : has(part - 1)) return [];
    let last = part;
    while (last < part + 11 && has(last + 1)) last += 1;
    const [from, until] = [dateIn(part), dateIn(last)];
    return last === part ? t('summary.also.month', { at: from }) : t('summary.also.months', { from, until });
  });
}

/** The same, and what happens if it is left undone. */
export function sayChore(reader: Reader, settings: ChoreSettings): string {
  const whoAndWhen = [sayWhoAndWhen(reader, settings), ...sayConditions(reader, settings)].join(' ');
  const isDated = [null, ...settings.assignees].some((member) => scheduleOf(settings, member).due !== null);
  return isDated ? `${whoAndWhen} ${reader.language.t(`summary.if_missed.${settings.overdue}`)}` : whoAndWhen;
}
