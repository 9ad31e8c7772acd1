import { setUpConnection } from '../managers/home/connections.ts';
import { adminRefusal } from '../managers/work/admin.ts';
import type { Households } from '../managers/work/households.ts';
import type { Outside } from '../runtime/outside.ts';
import type { Actor } from '../schema/accounts.ts';
import type { LinkSettings, LinkTrouble } from '../schema/home/connections.ts';
import type { HomeAssistantSetUp } from '../schema/home/home-assistant.ts';
import { type Answer, accept, type Nothing, refuse } from '../schema/refusals.ts';
import { findConnection } from '../store/connections.ts';
import type { Store } from '../store/tables.ts';
import { mayUseHomeNetwork, originOf } from './address.ts';
import { visit } from './reach.ts';
import { readAbout, readRegistry } from './registry.ts';

function blame(link: LinkTrouble): Answer<never> {
  return refuse({ code: 'home_trouble', link, setting: link.endsWith('_token') ? 'token' : 'url' });
}

async function addressIn(
  store: Store,
  { household }: Actor,
  given: HomeAssistantSetUp,
): Promise<Answer<LinkSettings['address']>> {
  if (!given.url && !given.token) return accept(null);
  const url = originOf(given.url ?? '');
  if (!url) return blame('bad_address');
  const stored = (await findConnection<LinkSettings, unknown>(store, household, 'home_assistant'))?.settings.address;
  // A stored token never goes to another address.
  const kept = stored?.url === url ? stored : undefined;
  const token = given.token || kept?.token;
  return token ? accept({ url, token, local: kept?.local || (await mayUseHomeNetwork(store)) }) : blame('no_token');
}

/** Stores nothing unless Home Assistant lets it in, and answers what the gate must ask. */
export async function setUpHomeAssistant(
  households: Households,
  outside: Outside,
  actor: Actor,
  given: HomeAssistantSetUp,
): Promise<Answer<Nothing>> {
  const refusal = await adminRefusal(households, actor);
  if (refusal) return refuse(refusal);
  const address = await addressIn(households.store, actor, given);
  if (!address.ok) return address;

  const settings: LinkSettings = { address: address.result, revision: households.newId() };
  const tried = await visit(outside, settings, async (link) => (await readAbout(link)).running && readRegistry(link));
  if (!tried.ok) return 'link' in tried.refusal ? blame(tried.refusal.link) : tried;
  return setUpConnection(households, actor, 'home_assistant', settings);
}
