import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { CHATS, chore, until, wiredHome } from './home.ts';
import { BOT_TOKEN } from './stand-ins/telegram.ts';

async function onTelegram(...chores: ReturnType<typeof chore>[]) {
  const home = await wiredHome(chores.length > 0 ? { chores } : {});
  await home.onTelegram(['Ana', 'Pat']);
  return home;
}

describe('Telegram', () => {
  it('carries a claim in words and its approval by a button', async () => {
    const { telegram, polled, sam } = await onTelegram();
    telegram.write(CHATS.Ana, 'did the dishes');
    await polled();
    expect(telegram.chat(CHATS.Ana)).toMatchObject([{ text: expect.stringContaining('Dishes') }]);
    const buttons = telegram.chat(CHATS.Pat)[0]?.buttons ?? [];
    expect(buttons.map(({ text }) => text)).toEqual(['Approve', 'Not yet']);

    telegram.tap(CHATS.Pat, buttons[0]?.callback_data);
    telegram.tap(CHATS.Pat, buttons[0]?.callback_data);
    await polled();
    await until(() => expect(telegram.acknowledged).toHaveLength(2));
    expect((await sam.get('members/Ana')).points).toBe(5);
  });

  it('ignores strangers, groups and updates that it cannot read', async () => {
    const home = await onTelegram();
    const { telegram } = home;
    await home.claim();
    const approve = telegram.sent.pop()?.buttons[0]?.callback_data;
    telegram.write(999, '/start');
    telegram.write(999, 'approve all');
    telegram.tap(999, approve);
    telegram.write(-5, `/start ${await home.code('Ben', 'telegram')}`);
    telegram.add({ message: { chat: null } });
    await home.polled();
    expect([telegram.sent, await home.waiting(), await home.channelOf('Ben')]).toEqual([[], 1, 'app']);
  });

  it('does not take a picture or a forwarded message for the member’s own words', async () => {
    const { telegram, polled, waiting } = await onTelegram();
    telegram.write(CHATS.Ana, undefined, { photo: [] });
    telegram.write(CHATS.Ana, 'did the dishes', { forward_origin: { type: 'user' } });
    await polled();
    expect(telegram.sent.map(({ text }) => text)).toEqual(
      Array(2).fill(expect.stringContaining('nothing was changed')),
    );
    expect(await waiting()).toBe(0);
  });

  it('confirms an update only after the commit, and acts on it once', async () => {
    const home = await onTelegram();
    const { telegram, store } = home;
    await sql`create trigger full before insert on channel_heard begin select raise(abort, 'full'); end`.execute(
      store.db,
    );
    telegram.write(CHATS.Ana, 'did the dishes');
    await until(() => expect(home.server().logged).toHaveLength(1));
    await home.server().stop();
    expect([telegram.state.updates.length, telegram.chat(CHATS.Ana)]).toEqual([1, []]);
    expect(home.server().logged.join()).not.toContain(BOT_TOKEN);

    await sql`drop trigger full`.execute(store.db);
    await home.pass(60);
    await home.startAgain();
    await home.polled();
    expect(telegram.chat(CHATS.Ana)).toMatchObject([{ text: expect.stringContaining('Dishes') }]);
    expect(await home.waiting()).toBe(1);
  });

  it('hears an update whose id is lower than the last, as after a quiet week', async () => {
    const home = await onTelegram();
    const { telegram } = home;
    await home.pass(50);
    telegram.timeOut();
    await home.polled();
    await home.pass(50);
    telegram.timeOut();
    telegram.state.nextId = 5;
    telegram.write(CHATS.Ana, '/stop');
    await home.polled();
    expect(telegram.chat(CHATS.Ana)).toHaveLength(1);
  });

  it('waits as long as retry_after says, and sends a name as plain text', async () => {
    const home = await onTelegram(chore('<b>*Bins_', 'Ana'));
    home.telegram.refusals.sendMessage?.push({ error_code: 429, parameters: { retry_after: 17 } });
    await home.claim(encodeURIComponent('<b>*Bins_'));
    await home.pass(16);
    expect(home.telegram.sent).toEqual([]);
    await home.pass(1);
    expect(home.telegram.sent).toMatchObject([{ text: expect.stringContaining('<b>*Bins_') }]);
  });

  it.each(['an update', 'a refusal'])('learns from %s that it is blocked, until /start', async (source) => {
    const home = await onTelegram();
    const test = async () => (await home.pat.post('members/Pat/channels/telegram/test')).body;
    if (source === 'an update') home.telegram.block(CHATS.Pat);
    else home.telegram.refusals.sendMessage?.push({ error_code: 403 });
    await home.claim();
    await home.polled();
    expect(await test()).toMatchObject({ status: 'unreachable', trouble: { code: 'stopped' } });
    expect((await home.health('telegram')).failing).toBe(false);

    home.telegram.write(CHATS.Pat, '/start');
    await home.polled();
    expect((await test()).status).toBe('sent');
  });

  it('tells the admin when an update cannot be stored, and hears it afterwards', async () => {
    const home = await wiredHome();
    await home.onTelegram(['Ana']);
    const rename = (from: string, to: string) => home.store.db.schema.alterTable(from).renameTo(to).execute();
    await rename('channel_heard', 'out_of_reach');
    home.telegram.write(CHATS.Ana, 'did the dishes');
    await until(async () =>
      expect(await home.health('telegram')).toMatchObject({ failing: true, last_failure: { code: 'own_fault' } }),
    );
    home.server().logged.length = 0;

    await rename('out_of_reach', 'channel_heard');
    await until(async () => {
      await home.pass(2);
      expect([await home.waiting(), (await home.health('telegram')).failing]).toEqual([1, false]);
    });
  });

  it('tells the admin when another program reads the bot, and recovers', async () => {
    const home = await onTelegram();
    home.telegram.refusals.getUpdates?.push({ error_code: 409 });
    await home.pass(50);
    home.telegram.timeOut();
    await until(async () => expect((await home.health('telegram')).failing).toBe(true));
    await home.pass(2);
    await home.polled();
    home.telegram.timeOut();
    await until(async () =>
      expect(await home.health('telegram')).toMatchObject({ failing: false, last_failure: { code: 'other_listener' } }),
    );
  });
});
