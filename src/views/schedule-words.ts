import type { Schedule } from '../engines/chores/schedule.ts';
import { readSpan } from '../engines/time/duration.ts';
import { readDue, readWall, type WallDue } from '../engines/time/local-time.ts';
import { type Rule, ruleOf } from '../engines/time/rule.ts';
import { WEEKDAYS, type Weekday } from '../engines/time/written.ts';
import { DAY, dateOf, HOUR, MINUTE } from '../engines/time/zone.ts';
import type { Language } from '../locales/translate.ts';
import type { Reset } from '../schema/settings.ts';
import { type Reader, sayDue } from './wording.ts';

const A_MONDAY = Date.UTC(2024, 0, 1);

/** "on Mondays by 19:00". A rule too unusual to put in words is said to be one; the preview still shows its dates. */
export function saySchedule(reader: Reader, { due, repeat, repeat_after }: Schedule, reset: Reset): string {
  const { t } = reader.language;
  const zone = reader.household.settings.time_zone;
  if (!due) {
    if (reset === 'at_midnight_multi') return t('summary.when.any_number_a_day');
    if (reset === 'at_midnight_once') return t('summary.when.once_a_day');
    return t(reset === 'manual' ? 'summary.when.once' : 'summary.when.any_time');
  }
  if (repeat_after) return t('summary.when.after', { interval: t('times.duration', { ...readSpan(repeat_after) }) });
  if (!repeat) return t('summary.when.once_by', { due: sayDue(reader, readDue(zone, due)) });

  const start = readWall(zone, due);
  const rule = ruleOf(repeat);
  const days = sayDays(reader.language, rule, start);
  if (!days) return t('summary.when.custom');
  if (start.dateOnly || rule.FREQ === 'HOURLY') return days;
  const times = timesOf(rule, start).map((at) => t('times.time', { at: new Date(at) }));
  return t('summary.when.by', { days, times: reader.language.list(times) });
}

function timesOf(rule: Rule, { wall }: WallDue): number[] {
  const sinceMidnight = wall - dateOf(wall);
  const values = (part: string | undefined, fallback: number): number[] =>
    [...new Set(part?.split(',').map(Number) ?? [fallback])].sort((a, b) => a - b);
  const minutes = values(rule.BYMINUTE, Math.floor((sinceMidnight % HOUR) / MINUTE));
  const all = values(rule.BYHOUR, Math.floor(sinceMidnight / HOUR)).flatMap((hour) =>
    minutes.map((minute) => hour * HOUR + minute * MINUTE),
  );
  const positions = rule.BYSETPOS?.split(',').map(Number);
  return all.filter(
    (_, index) => !positions || positions.includes(index + 1) || positions.includes(index - all.length),
  );
}

function sayDays(language: Language, rule: Rule, start: WallDue): string | undefined {
  const { t } = language;
  const count = Number(rule.INTERVAL ?? 1);
  // Only on a daily rule does BYSETPOS choose among times rather than days.
  if (rule.BYYEARDAY || rule.BYWEEKNO || rule.BYMONTH || (rule.BYSETPOS && rule.FREQ !== 'DAILY')) return undefined;
  const namesDays = rule.BYDAY !== undefined || rule.BYMONTHDAY !== undefined;
  switch (rule.FREQ) {
    case 'HOURLY':
      return namesDays || rule.BYHOUR || rule.BYMINUTE ? undefined : t('summary.when.hourly', { count });
    case 'DAILY':
      if (!namesDays) return t('summary.when.daily', { count });
      return count === 1 && !rule.BYMONTHDAY ? sayWeekdays(language, rule, start) : undefined;
    case 'WEEKLY':
      return sayWeekdays(language, rule, start);
    case 'MONTHLY': {
      const day = sayMonthDays(language, rule, start);
      return day && t('summary.when.monthly', { count, day });
    }
    default:
      return namesDays ? undefined : t('summary.when.yearly', { count, at: new Date(start.wall) });
  }
}

function weekdayDate(code: string): Date {
  return new Date(A_MONDAY + WEEKDAYS.indexOf(code as Weekday) * DAY);
}

function sayWeekdays({ t, list }: Language, rule: Rule, start: WallDue): string {
  const count = Number(rule.INTERVAL ?? 1);
  const named = rule.BYDAY?.split(',') ?? [WEEKDAYS.at(new Date(start.wall).getUTCDay() - 1)];
  const codes = WEEKDAYS.filter((code) => named.includes(code));
  if (count === 1 && codes.length === 7) return t('summary.when.daily', { count });
  if (count === 1 && codes.join() === WEEKDAYS.slice(0, 5).join()) return t('summary.when.weekdays');
  if (count === 1 && codes.join() === WEEKDAYS.slice(5).join()) return t('summary.when.weekends');
  const days = list(codes.map((code) => t('summary.when.weekday', { at: weekdayDate(code) })));
  const plural = list(codes.map((code) => t('summary.when.every_weekday', { at: weekdayDate(code) })));
  return t('summary.when.weekly', { count, days, plural });
}

function sayMonthDays({ t, list }: Language, rule: Rule, start: WallDue): string | undefined {
  if (rule.BYDAY) {
    const [, nth, code] = /^\+?([1-5]|-1)([A-Z]{2})$/.exec(rule.BYDAY) ?? [];
    if (!nth || !code || rule.BYMONTHDAY) return undefined;
    return t('summary.when.nth_weekday', { nth, weekday: t('summary.when.weekday', { at: weekdayDate(code) }) });
  }
  const days = rule.BYMONTHDAY?.split(',').map(Number) ?? [new Date(start.wall).getUTCDate()];
  if (days.some((day) => day < -1)) return undefined;
  return list(days.map((nth) => (nth === -1 ? t('summary.when.last_day') : t('summary.when.nth', { nth }))));
}
