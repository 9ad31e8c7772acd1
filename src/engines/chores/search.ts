// The API and the app's Chores screen both search with this, so it imports nothing but types.
import type { ChoreSettings } from '../../schema/settings.ts';

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ', '’': "'" };

/** So that "mull" finds "Müll". The marks of other scripts are no accents, and stay. */
export function searchKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς’]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC')
    .trim();
}

/** Each once, as it was first spelt. */
export function distinct(names: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const name of names) byKey.set(searchKey(name), byKey.get(searchKey(name)) ?? name);
  return [...byKey.values()];
}

export interface Wanted {
  q?: string;
  room?: string;
  label?: string;
  /** An id. */
  member?: string;
}

export function isWanted(chore: ChoreSettings, { q, room, label, member }: Wanted): boolean {
  const rooms = chore.room === null ? [] : [chore.room];
  const has = (names: string[], wanted?: string): boolean =>
    !wanted || names.some((name) => searchKey(name) === searchKey(wanted));
  if (!has(rooms, room) || !has(chore.labels, label) || (member && !chore.assignees.includes(member))) return false;
  if (!q) return true;
  const steps = chore.checklist.map(({ text }) => text);
  const all = searchKey([chore.name, chore.description, ...rooms, ...chore.labels, ...steps].join('\n'));
  return searchKey(q)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
