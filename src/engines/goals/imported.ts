// Fits what was won and begun in another program into a goal's windows.
import type { Day } from '../../schema/basics.ts';
import type { CarriedGoal } from '../../schema/carried.ts';
import type { Award } from '../../schema/goal-records.ts';
import type { GoalSettings } from '../../schema/goals.ts';
import { addAmounts } from '../points/amounts.ts';
import { addDays } from '../statistics/periods.ts';
import { contains, earlier, FOREVER, nearestWindow, windowOn } from './windows.ts';

/** One award for all the wins. It fills the window of the latest, so that this one is not paid again. */
export function importedAward(
  settings: GoalSettings,
  won: NonNullable<CarriedGoal['won']>,
  today: Day,
): Omit<Award, 'id' | 'goal' | 'member' | 'taken_away'> {
  const repeats = settings.every !== null || settings.yearly_on !== null;
  const unknownDay = repeats ? addDays(windowOn(settings, today)?.from ?? today, -1) : today;
  const day = earlier(won.day ?? unknownDay, today);
  const window = repeats
    ? (windowOn(settings, day) ?? { from: day, until: day })
    : (nearestWindow(settings, day) ?? FOREVER);
  return { day, window, renewal: false, points: 0, rewards: [], imported: won.times };
}

/** What belongs to today's window. It stops one short of the threshold, since an import wins and pays nothing. */
export function importedProgress(
  settings: GoalSettings,
  progress: CarriedGoal['progress'],
  today: Day,
): CarriedGoal['progress'] {
  const window = windowOn(settings, today);
  return progress
    .filter(({ day }) => window && contains(window, earlier(day, today)))
    .map((one) => ({ ...one, count: one.count < settings.threshold ? one.count : addAmounts(settings.threshold, -1) }))
    .filter(({ count }) => count > 0);
}
