import { findMember } from '../engines/household/lookup.ts';
import type { Id } from '../schema/basics.ts';
import type { Command } from '../schema/commands.ts';
import { EMPTY_HOME } from '../schema/home/state.ts';
import type { Archive, Founding } from '../schema/household-file.ts';
import type { Member } from '../schema/records.ts';
import { type Answer, accept } from '../schema/refusals.ts';
import type { Role } from '../schema/settings.ts';
import { insertPhoto } from '../store/write/photo-rows.ts';
import { type Founded, found } from './work/founding.ts';
import type { Households } from './work/households.ts';
import { catchUpInFull, decide, finish } from './work/pipeline.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Builds the household that a file describes, ready for `Households.create`. Its stale due times blame nobody. */
export async function prepareImport(
  households: Households,
  content: { founding: Founding } | { archive: Archive },
  id: Id = households.newId(),
): Promise<Founded> {
  if ('founding' in content) return found(households, content.founding, { id, blameless: true });
  return { ok: true, work: await restore(households, content.archive, id) };
}

async function restore(
  households: Households,
  { household, past_claims, history, ledger, messages, photos }: Archive,
  id: Id,
): Promise<UnitOfWork> {
  // Channels and links are secrets, and so are not in the file.
  const members = household.members.map(
    (member): Member => ({ ...member, home_focus_until: null, messaging: { ...member.messaging, channel: 'app' } }),
  );
  // What was seen of the home, or waited to be done there, is long out of date.
  const home = { ...EMPTY_HOME, last_call: household.home.last_call };
  const work = households.begin({ ...household, members, home, id });
  // One by one: years of history would overflow the stack as spread arguments.
  for (const claim of past_claims) work.retired.push(claim);
  for (const entry of history) work.history.push(entry);
  for (const entry of ledger) work.ledger.push(entry);
  for (const message of messages) work.messages.push(message);
  for (const { full, small, ...photo } of photos) {
    work.rows.push(insertPhoto(id, photo, { full: Buffer.from(full, 'base64'), small: Buffer.from(small, 'base64') }));
  }
  work.reactedTo = history.length;
  work.blameless = true;
  await catchUpInFull(work, households.store);
  finish(work);
  return work;
}

/** The admin of a file that names none: a member who `was` something else, or one who was made up. */
export interface Stopgap {
  name: string;
  was: Role | null;
}

/** Makes whoever imported a household an admin, in place of its stopgap. If they are not in it, they join. */
export function appointImporter(households: Households, id: Id, name: string, stopgap?: Stopgap): Promise<Answer<Id>> {
  return households.transact(id, async (work) => {
    const send = (command: Command): ReturnType<typeof decide> => decide(work, null, command, households.store);
    const standIn = stopgap && findMember(work.household, stopgap.name)?.id;
    const known = findMember(work.household, name)?.id;
    const place = known ?? (stopgap?.was === null ? standIn : undefined);
    const appointed = await send(
      place
        ? { type: 'edit_member', args: { member: place, role: 'admin', ...(!known && { name }) } }
        : { type: 'add_member', args: { name, role: 'admin' } },
    );
    if (!appointed.ok) return appointed;
    if (stopgap && standIn !== place) {
      const relieved = await send(
        stopgap.was
          ? { type: 'edit_member', args: { member: standIn, role: stopgap.was } }
          : { type: 'remove_member', args: { member: standIn } },
      );
      if (!relieved.ok) return relieved;
    }
    return accept(appointed.result.member ?? '');
  });
}

/** Recovers from a clock that ran far ahead. What was recorded meanwhile stays in history. */
export function rewindClock(households: Households, id: Id): Promise<Answer<undefined>> {
  return households.transact(id, (work) => {
    const from = work.household.settled_at;
    work.now = households.now();
    work.emit({ type: 'clock_rewound', from });
    return accept(undefined);
  });
}
