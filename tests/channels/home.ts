// A household whose server listens on loopback, with a stand-in for each service.
import { getRequestListener } from '@hono/node-server';
import { expect, onTestFinished, vi } from 'vitest';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import type { OutsideOptions } from '../../src/runtime/outside.ts';
import type { NewChore } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Store } from '../../src/store/tables.ts';
import { berlin, DISHES, testServer } from '../support/server.ts';
import { listen } from './stand-ins/loopback.ts';
import { pushStandIn } from './stand-ins/push.ts';
import { BOT_TOKEN, telegramStandIn } from './stand-ins/telegram.ts';
import { ACCOUNT, TEMPLATES, twilioStandIn } from './stand-ins/twilio.ts';

export const PUBLIC_URL = 'https://chores.example/home';
/** Pat has a username, and so no phone number. */
export const PHONES = {
  Ana: 'whatsapp:+15550000001',
  Ben: 'whatsapp:+15550000002',
  Pat: 'whatsapp:US.13491208655302741918',
};
export const CHATS = { Ana: 101, Ben: 102, Pat: 103 };
type Name = keyof typeof PHONES;

export const chore = (name: string, ...assignees: string[]) => ({ ...DISHES, name, assignees });
export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

interface Options {
  chores?: NewChore[];
  outside?: OutsideOptions;
  store?: Store;
}

export async function wiredHome({ chores = [DISHES], outside, ...given }: Options = {}) {
  const store = given.store ?? (await openThrowaway());
  onTestFinished(() => store.close());
  const clock = new SimulatedClock(berlin('2027-03-01T08:00'));
  const front = await listen(getRequestListener((request, env) => server.app.fetch(request, env)));
  const now = () => clock.now();
  const twilio = await twilioStandIn(now, (url) => url.replace(PUBLIC_URL, front.url));
  const telegram = await telegramStandIn(now);
  const push = await pushStandIn();
  const services = {
    twilioUrl: twilio.url,
    telegramUrl: telegram.url,
    allowHost: [`127.0.0.1:${push.port}`],
    ...outside,
  };
  const another = (on = store) => testServer({ publicUrl: PUBLIC_URL, outside: services, store: on, clock });

  const first = await another();
  let server = first;
  const home = await first.household(chores);
  const webhook = `${PUBLIC_URL}/hooks/twilio/${home.id}`;
  const sent = () => server.channels.outbox.idle();
  const as = async (name: string) => {
    const { secret } = await home.token({ member: name, scope: 'full' });
    return () => server.client({ Authorization: `Bearer ${secret}` }, home.id);
  };
  const admin = await as('Sam');

  async function write(from: string, text: string, more = {}) {
    const form = twilio.receive(from, text, more);
    expect(await twilio.post(webhook, form)).toMatchObject({ status: 200, text: '<Response/>' });
    await sent();
    return form;
  }
  /** Resolves once Telegram has been told that every update is dealt with, and the answers have gone. */
  async function polled() {
    await until(() => expect([telegram.state.updates, telegram.isPolled()]).toEqual([[], true]));
    await sent();
  }
  const code = async (name: string, channel: string) =>
    (await admin().post(`members/${name}/channels/${channel}/code`)).body.code as string;

  return {
    ...home,
    ...{ store, clock, twilio, telegram, push, webhook, write, polled, code, sent, another, admin },
    server: () => server,
    /** The clients named after members stay with the first server; `admin` follows. */
    async startAgain(on = store) {
      server = await another(on);
    },
    async at(time: string) {
      await clock.advanceTo(berlin(time));
      await sent();
    },
    async pass(seconds: number) {
      await clock.advanceTo(now() + seconds * 1000);
      await sent();
    },
    async onWhatsApp(names: Name[], templates: object = TEMPLATES) {
      expect((await admin().send('PUT', 'channels/whatsapp', { ...ACCOUNT, templates })).status).toBe(200);
      for (const name of names) await write(PHONES[name], await code(name, 'whatsapp'));
      twilio.taken.length = 0;
      twilio.calls.sends = 0;
    },
    async onTelegram(names: Name[]) {
      expect((await admin().send('PUT', 'channels/telegram', { bot_token: BOT_TOKEN })).status).toBe(200);
      for (const name of names) telegram.write(CHATS[name], `/start ${await code(name, 'telegram')}`);
      await polled();
      telegram.sent.length = 0;
    },
    /** Raises a message to Pat. */
    async claim(name = 'Dishes', member = 'Ana') {
      expect((await admin().post(`chores/${name}/claim`, { member })).status).toBe(200);
      await sent();
    },
    latest: async (name: string) => (await admin().get(`members/${name}/sent`))[0],
    health: async (channel: string) => (await admin().get('channels'))[channel].health,
    waiting: async () => (await admin().get('claims')).length as number,
    channelOf: async (name: string) =>
      (await server.households.read(home.id))?.household.members.find((one) => one.name === name)?.messaging.channel,
  };
}
