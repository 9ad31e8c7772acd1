import type { AwardView } from '../../../src/schema/goal-views.ts';
import { daysBetween } from '../time/calendar.ts';

/** A goal, and all who have just won it. */
export interface Win extends Pick<AwardView, 'id' | 'name' | 'picture' | 'points'> {
  members: string[];
}

export interface Watcher {
  member: string;
  /** An approver is often the only one at a screen when a small child wins. */
  isApprover: boolean;
  today: string;
  /** The newest award when the app was opened. Award ids only rise. */
  atOpening: number;
  /** The newest award that this device has seen for them. */
  seen: number;
}

const NEWS_FOR_DAYS = 3;
/** A new ladder can give out a dozen ranks at once. */
const MOST_IN_A_ROW = 2;

export function newest(awards: AwardView[]): number {
  return Math.max(0, ...awards.map(({ id }) => Number(id)));
}

/** One's own recent wins that were not seen yet, and for an approver anyone's as they happen. Oldest first. */
export function winsToCelebrate(awards: AwardView[], watcher: Watcher): Win[] {
  const { member, isApprover, today, atOpening, seen } = watcher;
  const fresh = awards.filter(({ id, taken_away }) => Number(id) > seen && !taken_away);
  const concerns = (award: AwardView): boolean =>
    Number(award.id) > atOpening
      ? isApprover || award.member === member
      : award.member === member && daysBetween(award.day, today) <= NEWS_FOR_DAYS;
  const wins = new Map<string, Win>();
  for (const { goal, id, name, picture, points, member: winner } of fresh.filter(concerns))
    wins.set(goal, { id, name, picture, points, members: [winner, ...(wins.get(goal)?.members ?? [])] });
  return [...wins.values()].slice(0, MOST_IN_A_ROW).reverse();
}
