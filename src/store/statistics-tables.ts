import type { Generated } from 'kysely';
import type { CountRow, StreakRow, Sum } from '../engines/statistics/rows.ts';
import type { Id } from '../schema/basics.ts';

/** Both follow from history and the ledger, so neither is in an export. */
export interface StatisticsTables {
  statistics: { household_id: Id } & Omit<CountRow, Sum> & Record<Sum, Generated<number>>;
  streaks: { household_id: Id } & StreakRow;
}

export const STATISTICS_MIGRATION: string[] = [
  `create table if not exists statistics (
    household_id text not null, span text not null, period text not null, chore_id text not null,
    member_id text not null, chore_name text not null, latest bigint not null, peak bigint not null,
    claimed bigint not null default 0, disapproved bigint not null default 0,
    approved bigint not null default 0, on_time bigint not null default 0, effort bigint not null default 0,
    minutes_late bigint not null default 0, takeovers_given bigint not null default 0,
    takeovers_received bigint not null default 0, overdue bigint not null default 0, missed bigint not null default 0,
    earned bigint not null default 0, spent bigint not null default 0, net bigint not null default 0,
    rewards bigint not null default 0, bonuses bigint not null default 0, penalties bigint not null default 0,
    goals bigint not null default 0, from_opening bigint not null default 0, from_chore bigint not null default 0,
    from_missed_penalty bigint not null default 0, from_manual bigint not null default 0,
    from_bonus bigint not null default 0, from_penalty bigint not null default 0,
    from_reward bigint not null default 0, from_payout bigint not null default 0, from_prize bigint not null default 0,
    primary key (household_id, span, period, chore_id, member_id)) without rowid`,
  // Without a rowid, SQLite would walk its key back through the years and leave `streaks_by_pair` unused.
  `create table if not exists streaks (
    household_id text not null, span text not null, period text not null, chore_id text not null,
    member_id text not null, streak bigint, missed_streak bigint, longest_ended bigint not null,
    longest_missed bigint not null,
    primary key (household_id, span, period, chore_id, member_id))`,
  `create index if not exists streaks_by_pair on streaks (household_id, span, chore_id, member_id, period)`,
  `create index if not exists history_by_time on history (household_id, at, sequence)`,
];
