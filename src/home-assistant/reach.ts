// From a household's stored settings to a link.
import type { Outside } from '../runtime/outside.ts';
import type { Id } from '../schema/basics.ts';
import type { LinkNotes, LinkSettings } from '../schema/home/connections.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { type ConnectionRecord, findConnection } from '../store/connections.ts';
import type { Store } from '../store/tables.ts';
import { homeLookup } from './address.ts';
import { Link } from './link.ts';
import type { Door } from './socket.ts';
import { LinkDown, troubleInConnecting, troubleOf } from './trouble.ts';

function doorOf({ home, supervisor }: Outside, { address }: LinkSettings): Door {
  if (!address) {
    if (!supervisor) throw new LinkDown('no_supervisor');
    return supervisor.homeAssistant();
  }
  const { url, token, local } = address;
  try {
    const lookup = homeLookup(new URL(url), local, home);
    return { socketUrl: `${url.replace(/^http/, 'ws')}/api/websocket`, token, lookup };
  } catch (error) {
    throw new LinkDown(troubleInConnecting(error));
  }
}

export async function openLink(outside: Outside, settings: LinkSettings, signal: AbortSignal): Promise<Link> {
  return Link.open(doorOf(outside, settings), outside.home.timings.answer, signal);
}

/** A link for one errand. Any server can open one, whichever holds the lasting link. */
export async function visit<Result>(
  outside: Outside,
  settings: LinkSettings,
  errand: (link: Link) => Promise<Result>,
): Promise<Answer<Result>> {
  let link: Link | undefined;
  try {
    link = await openLink(outside, settings, outside.home.signal);
    return accept(await errand(link));
  } catch (error) {
    const trouble = troubleOf(error);
    if (trouble === 'own_fault') throw error;
    return refuse({ code: 'home_trouble', link: trouble });
  } finally {
    link?.close();
  }
}

function hasRefusedToken({ settings, notes }: ConnectionRecord<LinkSettings, LinkNotes>): boolean {
  if (!settings.address || notes?.revision !== settings.revision) return false;
  return notes.status === 'down' && notes.last_failure?.code === 'bad_token';
}

export async function visitHome<Result>(
  store: Store,
  outside: Outside,
  household: Id,
  errand: (link: Link) => Promise<Result>,
): Promise<Answer<Result>> {
  const via = await findConnection<LinkSettings, LinkNotes>(store, household, 'home_assistant');
  if (!via) return refuse({ code: 'home_trouble', link: 'not_set_up' });
  // Home Assistant can ban an address that keeps failing to sign in.
  if (hasRefusedToken(via)) return refuse({ code: 'home_trouble', link: 'bad_token' });
  return visit(outside, via.settings, errand);
}
