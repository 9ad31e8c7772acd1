// A held call and a request for a reward, answered on each channel. The companion app's are in tests/home-assistant.
import { describe, expect, it } from 'vitest';
import { CHATS, PHONES, wiredHome } from './home.ts';

type Home = Awaited<ReturnType<typeof wiredHome>>;

/** Pat's end of a channel: the last message to arrive, and the ways to answer it. */
interface End {
  last(): string | undefined;
  tap(index: number): Promise<unknown>;
  write(text: string): Promise<unknown>;
}

const ENDS: Record<string, (home: Home) => Promise<End>> = {
  async WhatsApp(home) {
    await home.onWhatsApp(['Pat']);
    const last = () => home.twilio.taken.at(-1);
    return {
      last: () => last()?.text,
      tap(index) {
        const { title = '', id } = last()?.buttons[index] ?? {};
        return home.write(PHONES.Pat, title, { ButtonText: title, ButtonPayload: id });
      },
      write: (text) => home.write(PHONES.Pat, text),
    };
  },
  async Telegram({ onTelegram, telegram, polled }) {
    await onTelegram(['Pat']);
    const last = () => telegram.chat(CHATS.Pat).at(-1);
    return {
      last: () => last()?.text,
      async tap(index) {
        telegram.tap(CHATS.Pat, last()?.buttons[index]?.callback_data);
        await polled();
      },
      async write(text) {
        telegram.write(CHATS.Pat, text);
        await polled();
      },
    };
  },
  async 'Web Push'({ push, sam, pat, sent }) {
    const phone = push.browser();
    await sam.send('PUT', 'channels/push', {});
    await pat.post('members/Pat/push_devices', phone.device);
    return {
      last: () => phone.shown().at(-1)?.text,
      tap: (index) => pat.post('chat', { button: phone.shown().at(-1).buttons[index].id }).then(sent),
      write: (text) => pat.post('chat', { text }).then(sent),
    };
  },
};

describe.each(Object.entries(ENDS))('on %s', (_, connect) => {
  async function requested() {
    const home = await wiredHome();
    const pat = await connect(home);
    const call = { service: 'switch.turn_on', entity: 'switch.tv' };
    await home.sam.post('rewards', { name: 'Screen time', cost: 3, call });
    await home.sam.post('members/Ana/adjust', { points: 5 });
    await home.pass(60);
    await home.ana.post('rewards/Screen time/redeem', { member: 'Ana' });
    await home.pass(60);
    expect(pat.last()).toContain('Screen time');
    return { home, pat };
  }

  it.each([
    ['its first button', (pat: End) => pat.tap(0), 2],
    ['its second button', (pat: End) => pat.tap(1), 5],
    ['"yes"', (pat: End) => pat.write('yes'), 2],
    ['"no"', (pat: End) => pat.write('no'), 5],
  ])('a request for a reward is answered by %s', async (_, answer, balance) => {
    const { home, pat } = await requested();
    await answer(pat);
    const { household } = (await home.server().households.read(home.id)) ?? {};
    expect([household?.shop.requests, (await home.sam.get('members/Ana')).points]).toEqual([[], balance]);
  });

  it.each([
    ['its first button', (pat: End) => pat.tap(0), 1],
    ['its second button', (pat: End) => pat.tap(1), 0],
    ['"yes"', (pat: End) => pat.write('yes'), 1],
    ['"no"', (pat: End) => pat.write('no'), 0],
  ])('a held call is answered by %s', async (_, answer, calls) => {
    const { home, pat } = await requested();
    await home.sam.post('rewards/Screen time/approve', { member: 'Ana' });
    await home.pass(60);
    expect(pat.last()).toContain('switch on switch.tv?');
    await answer(pat);
    const { household } = (await home.server().households.read(home.id)) ?? {};
    expect([household?.home.held, household?.home.outgoing.length]).toEqual([[], calls]);
  });
});
