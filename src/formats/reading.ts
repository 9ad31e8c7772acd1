import type { files } from '../locales/en/files.ts';
import type { Language } from '../locales/translate.ts';
import { type Instant, LIMITS, TimeZone } from '../schema/basics.ts';
import { parse } from '../schema/flaws.ts';
import type { Archive, FileMember, Founding } from '../schema/household-file.ts';
import type { Household } from '../schema/records.ts';
import type { Refusal } from '../schema/refusals.ts';
import type { PresetKind } from '../schema/shop.ts';
import { type Failure, fail, type Message } from './problems.ts';

export interface ImportOptions {
  now: Instant;
  /** Of the report, and of the household unless its file names one. */
  language: Language;
  timeZone?: string;
  defaultName: string;
  /** Which part of a file that holds several households. */
  part?: string;
  /** The `-wal` file beside a SQLite file. */
  writeAheadLog?: Uint8Array;
}

export interface Reading {
  format: 'household' | 'export' | 'kidschores' | 'choreops' | 'donetick' | 'grocy' | 'spreadsheet';
  content: { founding: Founding } | { archive: Archive };
  /** What was changed, guessed or left out. */
  notes: Message[];
  /** Where an entry of one of the file's lists begins. */
  lineOf(list: string, index: number, refusal: Refusal): number | undefined;
}

export type ReadResult = { ok: true; reading: Reading } | Failure;

/** The zone that was asked for wins over the file's own. */
export function chooseZone(
  file: string | undefined,
  given: string | undefined,
): { ok: true; zone: TimeZone; notes: Message[] } | Failure {
  if (file === undefined && given === undefined) return fail('files.problems.no_time_zone');
  const zone = parse(TimeZone, given ?? file);
  if (!zone.ok) return { ok: false, problem: { flaw: { ...zone.flaw, setting: 'time_zone' } } };
  const replaced = file !== undefined && given !== undefined && file.toLowerCase() !== given.toLowerCase();
  const notes: Message[] = replaced ? [{ key: 'files.notes.zone_replaced', facts: { file, given } }] : [];
  return { ok: true, zone: zone.value, notes };
}

/** Makes text fit to be a name. The result may be empty. */
export function tidyName(text: string, length: number = LIMITS.name): string {
  return cut(text.replace(/\p{Cc}+/gu, ' ').trim(), length).trim();
}

/** Shortens text without leaving half of an emoji at its end. */
export function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}/gu, '');
}

export function householdName({ t }: Language, ...candidates: (string | undefined)[]): string {
  return candidates.map((name) => tidyName(name ?? '')).find(Boolean) ?? t('files.names.household');
}

/** Where nobody is an admin, the first approver becomes one, or else the first member. */
export function withAdmin(members: FileMember[]): { members: FileMember[]; notes: Message[] } {
  const chosen = members.find(({ approver }) => approver) ?? members[0];
  if (!chosen || members.some(({ admin }) => admin)) return { members, notes: [] };
  return {
    members: members.map((member) => (member === chosen ? { ...member, approver: true, admin: true } : member)),
    notes: [
      { key: 'files.notes.admin_chosen', facts: { name: chosen.name, was: chosen.approver ? 'approver' : 'member' } },
    ],
  };
}

type Thing = keyof typeof files.things;

function noteOn({ t, list }: Language, key: Message['key'], counts: [Thing, number][]): Message[] {
  const things = counts.filter(([, count]) => count > 0).map(([thing, count]) => t(`files.things.${thing}`, { count }));
  return things.length > 0 ? [{ key, facts: { things: list(things) } }] : [];
}

/** One note for what came in besides members and chores. */
export function broughtIn(language: Language, { shop, goals }: Household): Message[] {
  const presets = (wanted: PresetKind): number => shop.presets.filter(({ kind }) => kind === wanted).length;
  return noteOn(language, 'files.notes.brought_in', [
    ['rewards', shop.rewards.length],
    ['reward_requests', shop.requests.length],
    ['bonuses', presets('bonus')],
    ['penalties', presets('penalty')],
    ['goals', goals.list.length],
  ]);
}
