import { resetOf, scheduleOf } from '../engines/chores/schedule.ts';
import { memberName } from '../engines/household/lookup.ts';
import type { ChoreSettings } from '../schema/settings.ts';
import { saySchedule } from './schedule-words.ts';
import type { Reader } from './wording.ts';

/** "Mia and Leo take turns on Mondays by 19:00." */
export function sayWhoAndWhen(reader: Reader, settings: ChoreSettings): string {
  const { t, list } = reader.language;
  const { assignees, criteria, rotation_pick } = settings;
  const names = assignees.map((member) => memberName(reader.household, member));
  const whens = new Set(
    assignees.map((member) => saySchedule(reader, scheduleOf(settings, member), resetOf(settings))),
  );
  const [when = saySchedule(reader, settings, resetOf(settings))] = whens;
  const [first, ...others] = names;

  if (first === undefined) return t('summary.who.nobody', { when });
  if (others.length === 0) return t('summary.who.one', { names: first, when });
  if (whens.size > 1) return t('summary.who.own_schedules', { names: list(names) });
  if (criteria === 'shared_first') return t('summary.who.shared_first', { names: list(names, 'disjunction'), when });
  if (criteria !== 'rotation') return t(`summary.who.${criteria}`, { names: list(names), when });
  return t(`summary.who.${rotation_pick}`, { first, names: list(rotation_pick === 'first' ? others : names), when });
}

/** The same, and what happens if it is left undone. */
export function sayChore(reader: Reader, settings: ChoreSettings): string {
  const whoAndWhen = sayWhoAndWhen(reader, settings);
  const isDated = [null, ...settings.assignees].some((member) => scheduleOf(settings, member).due !== null);
  return isDated ? `${whoAndWhen} ${reader.language.t(`summary.if_missed.${settings.overdue}`)}` : whoAndWhen;
}
