import type { PartOfDay } from '../../schema/settings.ts';
import type { TabletSettings } from '../../schema/wall.ts';

/** Each as `07:30`, so that they compare as text. */
type Changeovers = Pick<TabletSettings, 'morning' | 'afternoon' | 'evening' | 'night'>;

export function partAt(time: string, { afternoon, evening }: Changeovers): Exclude<PartOfDay, 'any_time'> {
  if (time < afternoon) return 'morning';
  return time < evening ? 'afternoon' : 'evening';
}

export function isNight(time: string, { morning, night }: Changeovers): boolean {
  return time < morning || time >= night;
}

/** The part in which the hour before it begins: what is due just after a changeover would otherwise show too late. */
export function partForDue(time: string | undefined, changeovers: Changeovers): PartOfDay {
  if (!time) return 'any_time';
  const hour = Math.max(Number(time.slice(0, 2)) - 1, 0);
  return partAt(String(hour).padStart(2, '0') + time.slice(2), changeovers);
}
