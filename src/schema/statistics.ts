import { z } from 'zod';
import { Count, Day, Id, Locale, Name } from './basics.ts';
import { because } from './flaws.ts';
import { LedgerSource } from './ledger.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { LedgerRowView } from './point-views.ts';

/** From the shortest to the longest. Weeks are ISO weeks. */
export const Span = z.enum(['day', 'week', 'month', 'year', 'all']);
export type Span = z.infer<typeof Span>;

export const Period = z.object({
  span: Span,
  /** `2027-01-01`, `2026-W53`, `2027-01`, `2027` or `all`. */
  period: z.string(),
  /** Its first and last day. */
  from: Day,
  to: Day,
});
export type Period = z.infer<typeof Period>;

export const WorkFigures = z.object({
  /** Without those that were withdrawn or revoked. */
  claimed: z.int(),
  disapproved: z.int(),
  /** Approvals that stand. The five figures below are of these alone. */
  approved: z.int(),
  on_time: z.int(),
  /** In minutes. */
  effort: z.int(),
  minutes_late: z.int(),
  takeovers_given: z.int(),
  takeovers_received: z.int(),
  overdue: z.int(),
  missed: z.int(),
});
export type WorkFigures = z.infer<typeof WorkFigures>;

export const PointFigures = z.object({
  /** Neither counts an opening balance, which `net` does. */
  earned: z.number(),
  spent: z.number(),
  net: z.number(),
  by_source: z.record(LedgerSource, z.number()),
  rewards: z.int(),
  bonuses: z.int(),
  penalties: z.int(),
  goals: z.int(),
});
export type PointFigures = z.infer<typeof PointFigures>;

/** At the period's end. Of several chores or members, the longest. */
export const StreakFigures = z.object({
  streak: Count,
  longest_streak: Count,
  missed_streak: Count,
  longest_missed_streak: Count,
});
export type StreakFigures = z.infer<typeof StreakFigures>;

export const Figures = WorkFigures.extend({
  /** The most minutes by which approved work was ever late. */
  latest: Count,
  /** Both are null where points are off. */
  points: PointFigures.nullable(),
  streaks: StreakFigures.nullable(),
}).meta({ id: 'Figures' });
export type Figures = z.infer<typeof Figures>;

const MemberFigures = z.object({ member: Id, figures: Figures });

export const StatisticsView = Period.extend({
  figures: Figures,
  /** In the household's order. Someone who has left is listed for the periods in which they took part. */
  members: z.array(MemberFigures.extend({ /** Only for all time. */ highest_balance: z.number().nullable() })),
  chores: z.array(z.object({ chore: Id, name: z.string(), removed: z.boolean(), figures: Figures })),
  parts: z.array(
    Period.extend({
      figures: Figures,
      members: z.array(z.object({ member: Id, approved: z.int(), effort: z.int(), earned: z.number().nullable() })),
    }),
  ),
}).meta({ id: 'Statistics' });
export type StatisticsView = z.infer<typeof StatisticsView>;

/** A date in a query, within the years that a due time may have. */
export const AskedDay = Day.refine((day) => day >= '1970' && day < '3000', because('bad_time'));

/** All time by the day would grow without end. */
export const PART_SPANS: Record<Span, Span[]> = {
  day: ['day'],
  week: ['day'],
  month: ['day', 'week'],
  year: ['month', 'week', 'day'],
  all: ['year'],
};

export const StatisticsQuery = z
  .object({
    span: Span.optional(),
    /** Any day of the period; today if left out. */
    date: AskedDay.optional(),
    by: Span.exclude(['all']).optional(),
    member: Name.optional(),
    chore: Name.optional(),
  })
  .check(({ value: { span = 'week', by }, issues }) => {
    if (by && !PART_SPANS[span].includes(by))
      issues.push({ code: 'invalid_value', values: PART_SPANS[span], input: by, path: ['by'] });
  });
export type StatisticsQuery = z.infer<typeof StatisticsQuery>;

/** What a weekly report's message is worded from. */
export const WeekSummary = z.object({
  from: Day,
  to: Day,
  /** Whose week it is; null for the household's. */
  member: Id.nullable(),
  /** Approved in the seven days before. */
  before: z.int(),
  members: z.array(
    WorkFigures.pick({ approved: true, on_time: true, missed: true, effort: true }).extend({
      member: Id,
      ...PointFigures.pick({ earned: true, spent: true, rewards: true, goals: true }).shape,
    }),
  ),
  /** The chore that was late or missed most, if any was more than once. */
  trouble: z.object({ name: z.string(), times: Count }).nullable(),
});
export type WeekSummary = z.infer<typeof WeekSummary>;

export const ReportQuery = z.object({
  /** Any day of the ISO week; today if left out. */
  date: AskedDay.optional(),
  /** `ending` takes the seven days that end on `date` instead. */
  days: z.enum(['week', 'ending']).optional(),
  member: Name.optional(),
  /** Of `text`. */
  language: Locale.optional(),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

export const ReportView = StatisticsView.omit({ span: true, period: true })
  .extend({
    /** As it would be sent. */
    text: z.string(),
    /** The seven days before. */
    before: Figures,
    /** What was posted in those days, newest first. Empty where points are off. */
    ledger: z.array(LedgerRowView.omit({ can_reverse: true })),
  })
  .meta({ id: 'WeeklyReport' });
export type ReportView = z.infer<typeof ReportView>;

export const statisticsOperations = {
  get_statistics: { method: 'get', path: `${HOUSEHOLD}/statistics`, query: StatisticsQuery, response: StatisticsView },
  get_report: { method: 'get', path: `${HOUSEHOLD}/report`, query: ReportQuery, response: ReportView },
  rebuild_statistics: {
    method: 'post',
    path: `${HOUSEHOLD}/statistics/rebuild`,
    response: z.object({ /** How many history entries were read. */ entries: Count }),
  },
} as const satisfies Record<string, Operation>;
