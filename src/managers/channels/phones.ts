// Links a member to one of the phones that Home Assistant knows.
import { hasRole, memberInReach } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { TroubleCode } from '../../schema/channels.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { listChatLinks, loadChannels } from '../../store/channels.ts';
import type { Households } from '../work/households.ts';
import { forMember } from './access.ts';
import { tie } from './linking.ts';

type AskHome = () => Promise<Answer<{ service: string; name: string }[]>>;

function troubled(code: TroubleCode): Answer<never> {
  return refuse({ code: 'channel_trouble', trouble: { code } });
}

/** The home is asked only for someone who may choose, and only once an admin has switched the channel on. */
export async function phonesFor(
  households: Households,
  actor: Actor,
  { ref, writes }: { ref: string; writes: boolean },
  askHome: AskHome,
): ReturnType<AskHome> {
  const snapshot = await households.read(actor.household);
  const member = snapshot ? memberInReach(snapshot.household, actor, ref, writes) : refuse({ code: 'not_found' });
  if (!member.ok) return member;
  return (await loadChannels(households.store, actor.household)).companion ? askHome() : troubled('not_set_up');
}

/** Only an admin can take a phone from another member. */
export async function linkPhone(
  households: Households,
  actor: Actor,
  { ref, phone: address }: { ref: string; phone: string },
  askHome: AskHome,
): Promise<Answer<Nothing>> {
  const { store } = households;
  const phones = await phonesFor(households, actor, { ref, writes: true }, askHome);
  if (!phones.ok) return phones;
  const label = phones.result.find(({ service }) => service === address)?.name;
  if (label === undefined) return troubled('no_phone');

  return forMember(households, actor, ref, async (work, { id: member }) => {
    if (!(await loadChannels(store, actor.household)).companion) return troubled('not_set_up');
    const isTaken = (await listChatLinks(store, actor.household)).some(
      (link) => link.channel === 'companion' && link.address === address && link.member !== member,
    );
    if (isTaken && !hasRole(findMember(work.household, actor.member), 'admin')) return troubled('phone_taken');
    await tie(work, store, member, { channel: 'companion', address, label });
    return accept({});
  });
}
