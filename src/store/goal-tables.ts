import type { Day, Id } from '../schema/basics.ts';

export interface GoalTables {
  /** The open pages of the day book, a row each, so that a commit writes only the day that it changed. */
  goal_pages: { household_id: Id; day: Day; record: string };
}

export const GOAL_MIGRATION: string[] = [
  `create table if not exists goal_pages (
    household_id text not null, day text not null, record text not null,
    primary key (household_id, day))`,
];
