import { memberInReach } from '../engines/household/access.ts';
import { DAY } from '../engines/time/zone.ts';
import { listPhones } from '../home-assistant/phones.ts';
import { addDevice, removeDevice } from '../managers/channels/devices.ts';
import { issueCode, unlink } from '../managers/channels/linking.ts';
import { linkPhone, phonesFor } from '../managers/channels/phones.ts';
import { queueTest } from '../managers/channels/sending.ts';
import { removeChannel, setUpCompanion, setUpPush, setUpTelegram, setUpWhatsApp } from '../managers/channels/set-up.ts';
import type { Actor } from '../schema/accounts.ts';
import type { Id } from '../schema/basics.ts';
import type {
  ChannelsView,
  channelOperations,
  LinkCodeView,
  PhoneView,
  PushDeviceView,
  SentView,
} from '../schema/channel-views.ts';
import { type Answer, accept, type Nothing, refuse } from '../schema/refusals.ts';
import { hindranceOf, listChatLinks, listPushDevices, loadChannels } from '../store/channels.ts';
import { countOutbox, latestSentTo } from '../store/outbox.ts';
import { channelsView, deviceView, linkCodeView, memberChannelsView, phoneViews, sentView } from '../views/channels.ts';
import type { Routes, Services } from './context.ts';
import { look } from './look.ts';

const COUNTED_FOR = 7 * DAY;
const LATEST_SENT = 50;

type Caller = Services & { actor: Actor };

function listChannels(call: Caller): Promise<Answer<ChannelsView>> {
  const { store } = call.households;
  const { household } = call.actor;
  return look(
    call,
    async (reader) => {
      const counts = await countOutbox(store, household, reader.now - COUNTED_FOR);
      const hindrance = await hindranceOf(store, household);
      return accept(channelsView(reader, await loadChannels(store, household), counts, call.publicUrl, hindrance));
    },
    { role: 'admin' },
  );
}

async function thenList(call: Caller, change: Promise<Answer<Nothing>>): Promise<Answer<ChannelsView>> {
  const changed = await change;
  return changed.ok ? listChannels(call) : changed;
}

function lookAtReach<Result>(
  call: Caller,
  ref: string,
  view: (member: Id) => Promise<Result>,
): Promise<Answer<Result>> {
  return look(call, async ({ household }) => {
    const member = memberInReach(household, call.actor, ref, false);
    return member.ok ? accept(await view(member.result.id)) : member;
  });
}

export const channelRoutes: Routes<typeof channelOperations> = {
  list_channels: listChannels,
  set_up_whatsapp: (call) =>
    thenList(call, setUpWhatsApp(call.households, call.actor, call.body, call.channels.outside)),
  set_up_telegram: (call) =>
    thenList(call, setUpTelegram(call.households, call.actor, call.body, call.channels.outside.telegram)),
  set_up_push: (call) => thenList(call, setUpPush(call.households, call.actor, call.body, call.publicUrl)),
  set_up_companion: (call) => thenList(call, setUpCompanion(call.households, call.actor)),
  remove_channel: (call) => thenList(call, removeChannel(call.households, call.actor, call.params.channel)),

  get_member_channels: (call) =>
    lookAtReach(call, call.params.member, async (member) => {
      const of = [call.households.store, call.actor.household] as const;
      return memberChannelsView(
        member,
        await loadChannels(...of),
        await listChatLinks(...of),
        await listPushDevices(...of),
        { language: call.language, hindrance: await hindranceOf(...of) },
      );
    }),
  async create_link_code({ households, actor, params }): Promise<Answer<LinkCodeView>> {
    const issued = await issueCode(households, actor, params.member, params.channel);
    return issued.ok ? accept(linkCodeView(issued.result.via, issued.result.code, issued.result.expires_at)) : issued;
  },
  async list_phones({ households, channels, actor, params }): Promise<Answer<PhoneView[]>> {
    const { household } = actor;
    const phones = await phonesFor(households, actor, { ref: params.member, writes: false }, () =>
      listPhones(households, channels.outside, household),
    );
    return phones.ok ? accept(phoneViews(phones.result, await listChatLinks(households.store, household))) : phones;
  },
  link_phone: ({ households, channels, actor, params, body }) =>
    linkPhone(households, actor, { ref: params.member, ...body }, () =>
      listPhones(households, channels.outside, actor.household),
    ),
  unlink_channel: ({ households, actor, params }) => unlink(households, actor, params.member, params.channel),
  async send_test({ households, channels, language, actor, params }): Promise<Answer<SentView>> {
    const queued = await queueTest(households, actor, params.member, params.channel);
    if (!queued.ok) return queued;
    const row = await channels.outbox.sendNow(actor.household, queued.result);
    return row ? accept(sentView(language, row)) : refuse({ code: 'not_found' });
  },
  async add_push_device({ households, channels, actor, params, body }): Promise<Answer<PushDeviceView>> {
    const added = await addDevice(households, actor, params.member, body, channels.outside.push);
    return added.ok ? accept(deviceView(added.result)) : added;
  },
  remove_push_device: ({ households, actor, params }) => removeDevice(households, actor, params.member, params.device),
  list_sent: (call) =>
    lookAtReach(call, call.params.member, async (member) => {
      const rows = await latestSentTo(call.households.store, call.actor.household, member, LATEST_SENT);
      return rows.map((row) => sentView(call.language, row));
    }),
};
