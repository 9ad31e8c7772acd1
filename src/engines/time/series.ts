import { RRuleTemporal } from 'rrule-temporal';
import type { Due, Instant, LocalTime, TimeZone } from '../../schema/basics.ts';
import { dueAtWall, readWall } from './local-time.ts';
import { memo } from './memo.ts';
import { type Rule, ruleOf, untilWall } from './rule.ts';
import { DAY, offsetAt, toWall, type Wall } from './zone.ts';

/** A rule with its start, on one zone's wall clock. */
export interface Series {
  /** The first occurrence whose due time is later than `at`; null once the rule has run out. */
  after(at: Instant): Due | null;
  /** How many occurrences are later than `after` (null for all) and no later than `until`. It stops past `most`. */
  count(after: Instant | null, until: Instant, most?: number): number;
}

const allSeries = memo<string, Series>(5000);

export function seriesOf(zone: TimeZone, start: LocalTime, repeat: string): Series {
  return allSeries(`${zone}|${start}|${repeat}`, () => {
    const { wall, dateOnly } = readWall(zone, start);
    const { UNTIL, ...rule } = ruleOf(repeat);
    const nextWall = expand(dateOnly ? withoutTimes(rule) : rule, wall);
    const last = lastWall(zone, UNTIL);
    const found = memo<Instant, Due | null>(16);

    function search(at: Instant): Due | null {
      // Around a clock change wall order and real order differ, so start early and keep the earliest found.
      const from = at + Math.min(offsetAt(zone, at - DAY), offsetAt(zone, at)) - (dateOnly ? DAY : 0);
      let best: Due | null = null;
      for (let wall = nextWall(from); wall !== null && wall <= last; wall = nextWall(wall)) {
        const due = dueAtWall(zone, { wall, dateOnly });
        if (due.at <= at) continue;
        if (!best || due.at < best.at) best = due;
        if (dateOnly || toWall(zone, due.at) === wall) break;
      }
      return best;
    }

    // The editor's preview asks for the same long count at every keystroke.
    let fromStart = { at: dueAtWall(zone, { wall, dateOnly }).at - 1, count: 0 };
    const beginning = fromStart;

    function count(after: Instant | null, until: Instant, most = Number.POSITIVE_INFINITY): number {
      let reached = after === null ? (fromStart.at <= until ? fromStart : beginning) : { at: after, count: 0 };
      for (let due = search(reached.at); due && due.at <= until && reached.count <= most; due = search(due.at)) {
        reached = { at: due.at, count: reached.count + 1 };
      }
      if (after === null) fromStart = reached;
      return reached.count;
    }

    return { after: (at) => found(at, () => search(at)), count };
  });
}

function withoutTimes({ BYHOUR: _hour, BYMINUTE: _minute, BYSECOND: _second, ...rule }: Rule): Rule {
  return rule;
}

const LAST_WALL = Date.UTC(3000, 0, 1) - 1;

function lastWall(zone: TimeZone, until: string | undefined): Wall {
  const written = Math.min(untilWall(until ?? '') ?? LAST_WALL, LAST_WALL);
  return until?.endsWith('Z') ? toWall(zone, written) : written;
}

type NextWall = (after: Wall) => Wall | null;

function expand(rule: Rule, start: Wall): NextWall {
  const day = new Date(start).getUTCDate();
  const byMonth = rule.FREQ === 'MONTHLY' || rule.FREQ === 'YEARLY';
  const namesDays = rule.BYDAY || rule.BYMONTHDAY || rule.BYYEARDAY || rule.BYWEEKNO;
  if (!byMonth || namesDays || day <= 28) return expandAsWritten(rule, start);

  // RFC 5545 skips a month that is too short. Expand on the 1st instead, and move each time to the day or the last.
  const nextFirst = expandAsWritten(rule, start - (day - 1) * DAY);
  return (after) => {
    const date = new Date(after);
    let first = nextFirst(Date.UTC(date.getUTCFullYear(), date.getUTCMonth(), 1) - 1);
    for (; first !== null; first = nextFirst(first)) {
      const month = new Date(first);
      const length = new Date(Date.UTC(month.getUTCFullYear(), month.getUTCMonth() + 1, 0)).getUTCDate();
      const wall = first + (Math.min(day, length) - 1) * DAY;
      if (wall > after) return wall;
    }
    return null;
  };
}

/** Expands in UTC, as wall-clock time: in a real zone the library drops a time that the clocks skip. */
function expandAsWritten(rule: Rule, start: Wall): NextWall {
  const parts = Object.entries(rule).map(([name, value]) => `${name}=${value}`);
  const stamp = new Date(start).toISOString().slice(0, 19).replace(/[-:]/g, '');
  const expansion = new RRuleTemporal({ rruleString: `DTSTART;TZID=UTC:${stamp}\nRRULE:${parts.join(';')}` });
  return (after) => {
    try {
      return expansion.next(new Date(after))?.epochMilliseconds ?? null;
    } catch {
      // The library throws when it gives up looking, as it does for 30 February.
      return null;
    }
  };
}
