import { accessRefusal } from '../engines/household/access.ts';
import { findChore, findMemberEver } from '../engines/household/lookup.ts';
import { languageIn } from '../locales/translate.ts';
import type { Actor } from '../schema/accounts.ts';
import type { Chore, Member } from '../schema/records.ts';
import { type Answer, refuse } from '../schema/refusals.ts';
import type { Role } from '../schema/settings.ts';
import type { Reader } from '../views/wording.ts';
import type { Services } from './context.ts';

export const PAGE = 50;

type Looker = Pick<Services, 'households'> & { actor: Actor };
type Look<Result> = Answer<Result> | Promise<Answer<Result>>;

/** Every view goes through here, so none is shown to someone who may not see it. */
export async function look<Result>(
  { households, actor }: Looker,
  view: (reader: Reader) => Look<Result>,
  { role = 'member', chore }: { role?: Role; chore?: string } = {},
): Promise<Answer<Result>> {
  const snapshot = await households.read(actor.household);
  if (!snapshot) return refuse({ code: 'not_found' });
  const refusal = accessRefusal(snapshot.household, actor, { role, writes: false, chore });
  const language = languageIn(snapshot.household, actor.member);
  return refusal ? refuse(refusal) : view({ ...snapshot, language, viewer: actor.member });
}

export function lookAtChore<Result>(
  call: Looker,
  ref: string,
  view: (reader: Reader, chore: Chore) => Look<Result>,
): Promise<Answer<Result>> {
  const found = (reader: Reader): Look<Result> => {
    const chore = findChore(reader.household, ref);
    return chore ? view(reader, chore) : refuse({ code: 'unknown_chore', name: ref });
  };
  return look(call, found, { chore: ref });
}

export function ofMember<Result>(
  { household }: Reader,
  ref: string,
  view: (member: Member) => Look<Result>,
): Look<Result> {
  const member = findMemberEver(household, ref);
  return member ? view(member) : refuse({ code: 'unknown_member', name: ref });
}

/** A misspelt member is refused, so that an empty list is not taken for an answer. */
export function lookFiltered<Result>(
  call: Looker,
  { member, chore }: { member?: string; chore?: string },
  view: (reader: Reader) => Look<Result>,
): Promise<Answer<Result>> {
  return look(call, (reader) => (member ? ofMember(reader, member, () => view(reader)) : view(reader)), { chore });
}

/** Turns names into ids. Anything else stands, because a deleted chore still has a history under its id. */
export function filterIds(
  { household }: Reader,
  { member, chore }: { member?: string; chore?: string },
): { member?: string; chore?: string } {
  return {
    member: member && (findMemberEver(household, member)?.id ?? member),
    chore: chore && (findChore(household, chore)?.id ?? chore),
  };
}

/** `rows` holds one more than a page, if there is more. */
export function nextPage(rows: { sequence: number }[], limit: number): number | null {
  return rows.length > limit ? (rows[limit - 1]?.sequence ?? null) : null;
}
