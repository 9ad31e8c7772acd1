// Each household's channels, and who is reached by them.
import type { Selectable } from 'kysely';
import type { Id, Instant } from '../schema/basics.ts';
import type {
  ChannelSettings,
  ChatChannel,
  Hindrance,
  LinkChannel,
  OutsideChannel,
  PushTarget,
  Trouble,
} from '../schema/channels.ts';
import type { LinkNotes, LinkSettings } from '../schema/home/connections.ts';
import { findConnection } from './connections.ts';
import { type OnUnreadable, readable } from './readable.ts';
import type { Store, Tables } from './tables.ts';

export interface ChannelRecord<Name extends OutsideChannel> {
  household: Id;
  channel: Name;
  identity: string;
  settings: ChannelSettings[Name];
  set_up_at: Instant;
  checked_until: Instant;
  sending_fails: boolean;
  listening_fails: boolean;
  last_trouble: (Trouble & { at: Instant }) | null;
}

export type HouseholdChannels = { [Name in OutsideChannel]?: ChannelRecord<Name> };

/** For the companion app, `address` is the phone's `notify` service. */
export interface ChatLink {
  household: Id;
  channel: LinkChannel;
  member: Id;
  address: string;
  alias: string | null;
  label: string;
  linked_at: Instant;
  heard_at: Instant;
  stopped: boolean;
}

export interface PushDevice {
  id: Id;
  member: Id;
  name: string;
  target: PushTarget;
  added_at: Instant;
}

function toChannel<Name extends OutsideChannel>(row: Selectable<Tables['channels']>): ChannelRecord<Name> {
  const { trouble, trouble_at } = row;
  return {
    household: row.household_id,
    channel: row.channel as Name,
    identity: row.identity,
    settings: JSON.parse(row.settings) as ChannelSettings[Name],
    set_up_at: row.set_up_at,
    checked_until: row.checked_until,
    sending_fails: row.sending_fails === 1,
    listening_fails: row.listening_fails === 1,
    last_trouble: trouble && trouble_at !== null ? { ...(JSON.parse(trouble) as Trouble), at: trouble_at } : null,
  };
}

export async function loadChannels({ db }: Store, household: Id): Promise<HouseholdChannels> {
  const rows = await db.selectFrom('channels').selectAll().where('household_id', '=', household).execute();
  return Object.fromEntries(rows.map((row) => [row.channel, toChannel(row)]));
}

/** Without a holder, every household's. */
export async function channelsToListenTo<Name extends ChatChannel>(
  { db }: Store,
  channel: Name,
  holder?: string,
  onUnreadable?: OnUnreadable,
): Promise<ChannelRecord<Name>[]> {
  const query = db
    .selectFrom('channels')
    .selectAll()
    .where('channel', '=', channel as ChatChannel);
  const rows = await (holder ? query.where('holder', '=', holder) : query).execute();
  return readable(rows, (row) => toChannel<Name>(row), onUnreadable);
}

export async function householdUsing(
  { db }: Store,
  channel: OutsideChannel,
  identity: string,
): Promise<Id | undefined> {
  const query = db.selectFrom('channels').select('household_id').where('channel', '=', channel);
  return (await query.where('identity', '=', identity).executeTakeFirst())?.household_id;
}

export async function listChatLinks({ db }: Store, household: Id): Promise<ChatLink[]> {
  const rows = await db.selectFrom('channel_links').selectAll().where('household_id', '=', household).execute();
  return rows.map(({ household_id: _same, switched_at: _onlyCompared, member_id, stopped, ...link }) => ({
    ...link,
    household,
    member: member_id,
    stopped: stopped === 1,
  }));
}

export async function findChatLink(
  store: Store,
  household: Id,
  channel: OutsideChannel,
  member: Id | null,
): Promise<ChatLink | undefined> {
  return (await listChatLinks(store, household)).find((link) => link.channel === channel && link.member === member);
}

/** What keeps the companion app from working fully, as far as the connection to Home Assistant has last seen. */
export async function hindranceOf(store: Store, household: Id): Promise<Hindrance['code'] | undefined> {
  const via = await findConnection<LinkSettings, LinkNotes>(store, household, 'home_assistant');
  if (!via) return 'no_home';
  return via.notes?.revision === via.settings.revision && via.notes.home?.admin === false ? 'taps_unheard' : undefined;
}

export async function listPushDevices({ db }: Store, household: Id): Promise<PushDevice[]> {
  const query = db.selectFrom('push_devices').select(['id', 'member_id as member', 'name', 'target', 'added_at']);
  const rows = await query.where('household_id', '=', household).orderBy('added_at').execute();
  return rows.map((row) => ({ ...row, target: JSON.parse(row.target) as PushTarget }));
}

export async function findCodeOwner(
  { db }: Store,
  { household, channel }: { household: Id; channel: ChatChannel },
  codeHash: string,
  at: Instant,
): Promise<Id | undefined> {
  const query = db.selectFrom('channel_codes').select('member_id').where('household_id', '=', household);
  const valid = query.where('channel', '=', channel).where('code_hash', '=', codeHash).where('expires_at', '>', at);
  return (await valid.executeTakeFirst())?.member_id;
}

export async function countCodes({ db }: Store, household: Id, member: Id, since: Instant): Promise<number> {
  const query = db.selectFrom('channel_codes').select('issued_at').where('household_id', '=', household);
  return (await query.where('member_id', '=', member).where('issued_at', '>', since).execute()).length;
}

/** The sender of each wrong code since then. */
export async function wrongCodeSenders({ db }: Store, household: Id, since: Instant): Promise<(string | null)[]> {
  const query = db.selectFrom('channel_heard').select('wrong_code_from').where('household_id', '=', household);
  const rows = await query.where('wrong_code_from', '!=', '').where('at', '>', since).execute();
  return rows.map((row) => row.wrong_code_from);
}

export async function wasHeard({ db }: Store, household: Id, channel: ChatChannel, id: string): Promise<boolean> {
  const query = db.selectFrom('channel_heard').select('at').where('household_id', '=', household);
  return (await query.where('channel', '=', channel).where('id', '=', id).executeTakeFirst()) !== undefined;
}
