import { Amount } from '../../schema/basics.ts';
import { HOUSEHOLD_DEFAULTS, type HouseholdSettings } from '../../schema/settings.ts';
import { MOST_QUICK_AMOUNTS } from '../../schema/sizes.ts';
import { ascending, readNumber } from '../readers.ts';
import { householdName, tidyName } from '../reading.ts';
import type { Container } from './container.ts';
import { type Context, Entry } from './entry.ts';
import { pictureOf } from './pictures.ts';

export function readSettings({ title, settings }: Container, context: Context): HouseholdSettings {
  // The integration names these files, so a file's name says nothing about the family.
  const name = householdName(context.report.language, title);
  const entry = new Entry(settings, name, context);
  const currency = tidyName(entry.text('points_label') ?? '');
  const icon = entry.text('points_icon') ?? '';
  return {
    ...HOUSEHOLD_DEFAULTS,
    language: context.report.language.tag,
    name,
    time_zone: context.zone,
    currency: /^(points)?$/i.test(currency) ? null : currency,
    currency_picture: icon.includes('star') ? null : (pictureOf(icon) ?? null),
    quick_amounts: entry.read('points_adjust_values', readQuickAmounts) ?? HOUSEHOLD_DEFAULTS.quick_amounts,
  };
}

/** There each sign has a button of its own. Older files join them with pipes. */
function readQuickAmounts(value: unknown): number[] | undefined {
  const amounts = (typeof value === 'string' ? value.split('|') : [value].flat())
    .map((item) => Math.abs(readNumber(item) ?? 0))
    .filter((amount) => amount > 0 && Amount.safeParse(amount).success);
  return amounts.length > 0 ? ascending(amounts).slice(0, MOST_QUICK_AMOUNTS) : undefined;
}
