// Keeps a member's chosen channel in step with how they can be reached.
import { findMember } from '../../engines/household/lookup.ts';
import type { Id } from '../../schema/basics.ts';
import type { Channel } from '../../schema/settings.ts';
import type { Store } from '../../store/tables.ts';
import { decide } from '../work/pipeline.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

/** The caller has already been authorised, so the command is sent as the operator's. */
export async function choose(work: UnitOfWork, store: Store, member: Id, channel: Channel): Promise<void> {
  const { actor } = work;
  work.actor = null;
  await decide(work, null, { type: 'set_messages', args: { member, channel } }, store);
  work.actor = actor;
}

export async function fallBackToApp(work: UnitOfWork, store: Store, member: Id, lost: Channel): Promise<void> {
  if (findMember(work.household, member)?.messaging.channel === lost) await choose(work, store, member, 'app');
}
