import { memberName } from '../engines/household/lookup.ts';
import { seesPoints, usesPoints } from '../engines/points/players.ts';
import { asDue, wallOfDue } from '../engines/time/local-time.ts';
import { DAY, dateOf, toWall, type Wall } from '../engines/time/zone.ts';
import { describeFlaw, type Facts, type Language } from '../locales/translate.ts';
import type { Due, Id, Instant } from '../schema/basics.ts';
import type { Trouble } from '../schema/channels.ts';
import type { Household } from '../schema/records.ts';
import type { Refusal } from '../schema/refusals.ts';
import type { Signal } from '../schema/signals.ts';

/** A household at one instant, and the language of whoever is looking. */
export interface Reader {
  household: Household;
  now: Instant;
  language: Language;
  /** Who is looking, if it is a member. */
  viewer?: Id;
}

/** Whether points may be mentioned: whoever is looking sees them, and all those concerned use them. */
export function showsPoints({ household, viewer }: Pick<Reader, 'household' | 'viewer'>, ...concerned: Id[]): boolean {
  return seesPoints(household, viewer) && concerned.every((member) => usesPoints(household, member));
}

/** An erased member's stored name is in the household's language of that day, which need not be the reader's. */
export function sayMember({ household, language }: Pick<Reader, 'household' | 'language'>, member: Id): string {
  const isErased = household.members.some(({ id, erased }) => id === member && erased);
  return isErased ? language.t('erasure.former_member') : memberName(household, member);
}

export function timestamp(at: Instant): string {
  return new Date(at).toISOString();
}

/** History is read long afterwards, when "tomorrow" would mislead. */
export type Tense = 'relative' | 'absolute';

function dayKind(wall: Wall, today: Wall, tense: Tense): string {
  const days = (dateOf(wall) - dateOf(today)) / DAY;
  const near = { '-1': 'yesterday', 0: 'today', 1: 'tomorrow' }[days] ?? (days > 1 && days < 7 ? 'weekday' : undefined);
  if (near && tense === 'relative') return near;
  return new Date(wall).getUTCFullYear() === new Date(today).getUTCFullYear() ? 'date' : 'year';
}

/** "18:00", "tomorrow at 18:00" or "the end of Thursday". */
export function sayDue({ household, now, language: { t } }: Reader, due: Due, tense: Tense = 'relative'): string {
  const zone = household.settings.time_zone;
  const { wall, dateOnly } = wallOfDue(zone, due);
  const kind = dayKind(wall, toWall(zone, now), tense);
  const day = t('times.day', { day: kind, at: new Date(wall) });
  if (dateOnly) return t('times.end_of', { day });
  const time = t('times.time', { at: new Date(wall) });
  return kind === 'today' ? time : t('times.day_and_time', { day, time });
}

export function sayInstant(reader: Reader, at: Instant): string {
  return sayDue(reader, asDue(reader.household.settings.time_zone, at));
}

export function noteFacts(signal: Signal): Facts {
  const note = 'note' in signal ? signal.note : null;
  return { noted: String(note !== null), note: note ?? '' };
}

export function sayTrouble({ t }: Language, { code, number }: Trouble): string {
  const sentence = t(`channels.troubles.${code}`);
  return number === undefined ? sentence : t('channels.numbered', { sentence, number: String(number) });
}

/** Refusals that name a member or a time come only from within a household. */
export function sayRefusal(language: Language, refusal: Refusal, within?: Omit<Reader, 'language'>): string {
  const facts: Facts = {};
  if ('reason' in refusal) facts.flaw = describeFlaw(language, refusal);
  else if ('limit' in refusal) facts.limit = refusal.limit;
  if ('trouble' in refusal) facts.trouble = sayTrouble(language, refusal.trouble);
  if ('link' in refusal) facts.trouble = language.t(`home_assistant.troubles.${refusal.link}`);
  if ('broker' in refusal) facts.trouble = language.t(`mqtt.troubles.${refusal.broker}`);
  if ('webhook' in refusal) facts.trouble = language.t(`webhooks.troubles.${refusal.webhook}`);
  if ('text' in refusal) facts.text = refusal.text;
  if ('of' in refusal) facts.of = refusal.of;
  if ('why' in refusal) facts.why = refusal.why;
  if ('name' in refusal) facts.name = refusal.name.slice(0, 200);
  if ('member' in refusal) facts.member = within ? memberName(within.household, refusal.member) : refusal.member;
  if ('at' in refusal) facts.at = within ? sayInstant({ ...within, language }, refusal.at) : timestamp(refusal.at);
  return language.t(`refusals.${refusal.code}`, facts);
}

/** The secret is in the fragment, which a browser never sends, so it stays out of a proxy's log. */
export function linkUrl(base: string, secret: string): string {
  return `${base}/#/link/${secret}`;
}
