// Whether a member is there for a chore. Settling begins and ends pauses, repeating absences and seasons, each at its
// true instant, so a household that has settled up to an instant holds the answer for it.

import type { Id } from '../../schema/basics.ts';
import type { Chore, Member } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';

export interface Absences {
  /** Members who are away from every chore. */
  paused: ReadonlySet<Id>;
  /** Pauses that hold now for some chores only. */
  letOff: readonly { member: Id; chores: Id[] }[];
}

interface Setting {
  chore: Chore;
  context: Absences;
}

export function absencesOf(members: readonly Member[]): Absences {
  const paused = new Set<Id>();
  const letOff: { member: Id; chores: Id[] }[] = [];
  for (const { id: member, pause, bookings } of members) {
    if (pause) paused.add(member);
    for (const { begun, chores } of bookings) if (begun && chores) letOff.push({ member, chores });
  }
  return { paused, letOff };
}

/** The same for absences that are alike. */
export function absencesKey({ paused, letOff }: Absences): string {
  return paused.size + letOff.length === 0 ? '' : JSON.stringify([[...paused], letOff]);
}

/** The one question that every rule asks. */
export function isAvailable({ chore, context }: Setting, member: Id): boolean {
  if (chore.settings.archived || chore.off_season || context.paused.has(member)) return false;
  return !context.letOff.some((pause) => pause.member === member && pause.chores.includes(chore.id));
}

export function absenceRefusal(situation: Setting, member: Id): Refusal | undefined {
  if (isAvailable(situation, member)) return undefined;
  if (situation.chore.settings.archived) return { code: 'chore_archived' };
  return situation.chore.off_season ? { code: 'out_of_season' } : { code: 'paused', member };
}
