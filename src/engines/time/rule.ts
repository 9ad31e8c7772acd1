import { memo } from './memo.ts';

/** An RFC 5545 RRULE, by part. */
export type Rule = Partial<Record<keyof typeof PARTS, string>>;

export type RuleReading = { ok: true; rule: Rule } | { ok: false; part: string };

const WEEKDAY = 'MO|TU|WE|TH|FR|SA|SU';

type Check = (value: string) => boolean;
const matches =
  (pattern: string): Check =>
  (value) =>
    new RegExp(`^(?:${pattern})$`).test(value);
const within =
  (least: number, most: number): Check =>
  (value) =>
    /^\d{1,6}$/.test(value) && +value >= least && +value <= most;
const signed =
  (most: number): Check =>
  (value) =>
    within(1, most)(value.replace(/^[+-]/, ''));
const listOf =
  (check: Check): Check =>
  (value) =>
    value.split(',').every(check);

// The expansion library drops parts that it cannot read, which would turn a typo into another schedule.
const PARTS = {
  FREQ: matches('SECONDLY|MINUTELY|HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY'),
  INTERVAL: within(1, 10_000),
  COUNT: within(1, 10_000),
  UNTIL: (value) => untilWall(value) !== undefined,
  BYSECOND: listOf(within(0, 59)),
  BYMINUTE: listOf(within(0, 59)),
  BYHOUR: listOf(within(0, 23)),
  BYDAY: listOf(matches(`(?:[+-]?(?:0?[1-9]|[1-4]\\d|5[0-3]))?(?:${WEEKDAY})`)),
  BYMONTHDAY: listOf(signed(31)),
  BYYEARDAY: listOf(signed(366)),
  BYWEEKNO: listOf(signed(53)),
  BYMONTH: listOf(within(1, 12)),
  BYSETPOS: listOf(signed(366)),
  WKST: matches(WEEKDAY),
} satisfies Record<string, Check>;

/** The last wall-clock time that UNTIL allows: a date alone lasts through that day. */
export function untilWall(value: string): number | undefined {
  const match = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)Z?)?$/.exec(value);
  if (!match) return undefined;
  const [, year, month, day, hour = '23', minute = '59', second = '59'] = match;
  const written = `${year}-${month}-${day}T${hour}:${minute}:${second}.000Z`;
  const wall = Date.parse(written);
  return !Number.isNaN(wall) && new Date(wall).toISOString() === written ? wall : undefined;
}

const readings = memo<string, RuleReading>(5000);

export function readRule(text: string): RuleReading {
  return readings(text, () => {
    const rule: Rule = {};
    const parts = text
      .toUpperCase()
      .replace(/\s/g, '')
      .replace(/^RRULE:/, '')
      .split(';');
    for (const part of parts.filter(Boolean)) {
      const [name = '', value = '', ...rest] = part.split('=');
      if (!isPart(name) || rest.length > 0 || name in rule || !PARTS[name](value)) return { ok: false, part };
      rule[name] = value;
    }
    const misfit = misfitPart(rule);
    return misfit ? { ok: false, part: misfit } : { ok: true, rule };
  });
}

/** For a rule that has already been accepted as a setting. */
export function ruleOf(text: string): Rule {
  const reading = readRule(text);
  if (!reading.ok) throw new Error(`Unchecked rule: ${text}`);
  return reading.rule;
}

function isPart(name: string): name is keyof Rule {
  return Object.hasOwn(PARTS, name);
}

/** The combinations that RFC 5545 forbids. */
function misfitPart(rule: Rule): keyof Rule | undefined {
  const { FREQ } = rule;
  if (!FREQ) return 'FREQ';
  if (rule.COUNT && rule.UNTIL) return 'UNTIL';
  if (/\d/.test(rule.BYDAY ?? '') && (rule.BYWEEKNO || !['MONTHLY', 'YEARLY'].includes(FREQ))) return 'BYDAY';
  if (rule.BYMONTHDAY && FREQ === 'WEEKLY') return 'BYMONTHDAY';
  if (rule.BYYEARDAY && ['DAILY', 'WEEKLY', 'MONTHLY'].includes(FREQ)) return 'BYYEARDAY';
  if (rule.BYWEEKNO && FREQ !== 'YEARLY') return 'BYWEEKNO';
  if (rule.BYSETPOS && Object.keys(rule).filter((name) => name.startsWith('BY')).length === 1) return 'BYSETPOS';
  return undefined;
}

function hasSeveral(part: string | undefined): boolean {
  return new Set(part?.split(',').map(Number)).size > 1;
}

export function isFinerThanHourly(rule: Rule): boolean {
  return rule.FREQ === 'SECONDLY' || rule.FREQ === 'MINUTELY' || hasSeveral(rule.BYSECOND);
}

export function firesSeveralTimesADay(rule: Rule): boolean {
  return rule.FREQ === 'HOURLY' || hasSeveral(rule.BYHOUR) || hasSeveral(rule.BYMINUTE);
}
