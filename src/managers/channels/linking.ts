// Ties a chat or a phone to a member, and unties it.
import type { Incoming } from '../../channels/incoming.ts';
import { HOUR, MINUTE } from '../../engines/time/zone.ts';
import type { Actor } from '../../schema/accounts.ts';
import { type Id, type Instant, LIMITS } from '../../schema/basics.ts';
import { ChatChannel, LinkChannel } from '../../schema/channels.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { type ChannelRecord, countCodes, findChatLink, listChatLinks, loadChannels } from '../../store/channels.ts';
import type { Store } from '../../store/tables.ts';
import { addCode, addLink, dropLink } from '../../store/write/reach-rows.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { forMember } from './access.ts';
import { choose, fallBackToApp } from './choice.ts';
import { hashCode, newCode } from './codes.ts';

const CODE_LIFE = 15 * MINUTE;

type FarEnd = Pick<Incoming, 'address' | 'alias' | 'label' | 'sent_at'> & { channel: LinkChannel };

export interface IssuedCode {
  code: string;
  expires_at: Instant;
  via: ChannelRecord<'whatsapp'> | ChannelRecord<'telegram'>;
}

/** A member's new code replaces any that they had. */
export function issueCode(
  households: Households,
  actor: Actor,
  ref: string,
  name: string,
): Promise<Answer<IssuedCode>> {
  const { store } = households;
  const { household } = actor;
  return forMember(households, actor, ref, async (work, { id: member }) => {
    const channel = ChatChannel.safeParse(name).data;
    if (!channel) return refuse({ code: 'not_found' });
    const via = (await loadChannels(store, household))[channel];
    if (!via) return refuse({ code: 'channel_trouble', trouble: { code: 'not_set_up' } });
    const issued = await countCodes(store, household, member, work.now - HOUR);
    if (issued >= LIMITS.codesAnHour)
      return refuse({ code: 'too_often', limit: LIMITS.codesAnHour, seconds: HOUR / 1000 });

    const code = newCode();
    const expires_at = work.now + CODE_LIFE;
    work.rows.push(
      addCode({ household, channel, member }, { code_hash: hashCode(code), issued_at: work.now, expires_at }),
    );
    return accept({ code, expires_at, via });
  });
}

async function untie(work: UnitOfWork, store: Store, member: Id, channel: LinkChannel): Promise<void> {
  work.rows.push(dropLink({ household: work.household.id, channel, member }));
  work.emit({ type: 'channel_unlinked', member, channel });
  await fallBackToApp(work, store, member, channel);
}

/** A chat speaks for one member, and a member has one chat on each channel. The code is used up. */
export async function tie(work: UnitOfWork, store: Store, member: Id, end: FarEnd): Promise<void> {
  const { channel, address, alias = null, label, sent_at: at = work.now } = end;
  const household = work.household.id;
  for (const other of await listChatLinks(store, household)) {
    const isSameChat = other.address === address || (alias !== null && other.alias === alias);
    if (other.channel === channel && other.member !== member && isSameChat)
      await untie(work, store, other.member, channel);
  }
  const of = { household, channel, member };
  work.rows.push(dropLink(of), addLink({ ...of, address, alias, label, linked_at: at, heard_at: at, stopped: false }));
  work.emit({ type: 'channel_linked', member, channel });
  await choose(work, store, member, channel);
}

export function unlink(households: Households, actor: Actor, ref: string, name: string): Promise<Answer<Nothing>> {
  const { store } = households;
  return forMember(households, actor, ref, async (work, { id: member }) => {
    const channel = LinkChannel.safeParse(name).data;
    if (!channel || !(await findChatLink(store, actor.household, channel, member)))
      return refuse({ code: 'not_found' });
    await untie(work, store, member, channel);
    return accept({});
  });
}
