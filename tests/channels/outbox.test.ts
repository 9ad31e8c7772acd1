import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { deliveryOutcomes } from '../../src/store/outbox.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { scratch } from '../support/cli.ts';
import { CHATS, chore, PHONES, until, wiredHome } from './home.ts';

const chores = [chore('Dishes', 'Ana'), chore('Bins', 'Ben')];
const SLOW_DOWN = { status: 429, code: 20429 };

async function patOnWhatsApp(timeout?: number) {
  const home = await wiredHome({ chores, outside: { timeout } });
  await home.onWhatsApp(['Pat']);
  return home;
}

describe('the outbox', () => {
  it('backs off after a 429, then sends each message once and in order', async () => {
    const home = await patOnWhatsApp();
    const { twilio } = home;
    twilio.mishaps.push(SLOW_DOWN, { ...SLOW_DOWN, retryAfter: 30 });
    await home.claim();
    await home.claim('Bins', 'Ben');
    expect(await home.health('whatsapp')).toMatchObject({
      failing: true,
      queued: 2,
      last_failure: { code: 'rate_limited' },
    });

    await home.pass(2);
    await home.pass(29);
    expect([twilio.calls.sends, twilio.taken]).toEqual([2, []]);
    await home.pass(1);
    expect(twilio.taken.map(({ text }) => /Dishes|Bins/.exec(text)?.[0])).toEqual(['Dishes', 'Bins']);
    expect(await home.health('whatsapp')).toMatchObject({ failing: false, queued: 0, failed: 0 });
  });

  it('keeps trying while the service cannot be reached', async () => {
    const home = await patOnWhatsApp();
    await home.twilio.close();
    await home.claim();
    expect(await home.latest('Pat')).toMatchObject({ status: 'queued', trouble: { code: 'no_connection' } });
    await home.twilio.reopen();
    await home.pass(2);
    expect(home.twilio.taken).toHaveLength(1);
  });

  it.each([
    ['silence', 'no_answer'],
    ['fault', 'service_error'],
  ] as const)('records %s as an unknown outcome, and never sends again', async (mishap, code) => {
    const home = await patOnWhatsApp(mishap === 'silence' ? 1500 : undefined);
    home.twilio.mishaps.push(mishap);
    await home.claim();
    await home.pass(3600);
    expect(home.twilio.calls.sends).toBe(1);
    expect(await home.latest('Pat')).toMatchObject({ status: 'unknown', trouble: { code } });
    expect(await home.health('whatsapp')).toMatchObject({ failing: true, unknown: 1 });

    for (const message of home.twilio.taken) await home.twilio.report(message);
    expect(await home.latest('Pat')).toMatchObject({ status: 'delivered', trouble: null });
  });

  it('records a crash in mid-send as unknown, and sends what was waiting behind it', async () => {
    const home = await patOnWhatsApp();
    home.twilio.mishaps.push('silence');
    await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
    await until(() => expect(home.twilio.taken).toHaveLength(1));
    await home.ben.post('chores/Bins/claim', { member: 'Ben' });
    // The database as a crash at this moment would leave it.
    const folder = scratch();
    await sql`vacuum into ${join(folder, 'pitchin.db')}`.execute(home.store.db);
    const stopping = home.server().stop();
    await home.twilio.close();
    await stopping;
    await home.twilio.reopen();

    const store = await openSqlite({ folder, access: 'owner', create: false });
    onTestFinished(() => store.close());
    await home.startAgain(store);
    await home.sent();
    expect(home.twilio.taken.map(({ text }) => /Dishes|Bins/.exec(text)?.[0])).toEqual(['Dishes', 'Bins']);
    expect((await home.admin().get('members/Pat/sent')).slice(0, 2)).toMatchObject([
      { status: 'sent' },
      { status: 'unknown', trouble: { code: 'interrupted' } },
    ]);
  });

  it('keeps what was held up out of quiet hours, and lets a reminder and a reply pass it', async () => {
    const bins = { ...chore('Bins', 'Pat'), due: '2027-03-01T22:30', remind_before: '30m', overdue: 'never' } as const;
    const home = await wiredHome({ chores: [chore('Dishes', 'Ana'), bins] });
    const texts = () => home.twilio.chat(PHONES.Pat).map(({ text }) => text);
    await home.onWhatsApp(['Pat']);
    await home.at('2027-03-01T20:59');
    home.twilio.mishaps.push({ ...SLOW_DOWN, retryAfter: 120 });
    await home.claim();
    await home.pass(120);
    expect(texts()).toEqual([]);

    await home.at('2027-03-01T22:00');
    await home.write(PHONES.Pat, 'START');
    await home.at('2027-03-02T06:59');
    expect(texts()).toEqual([expect.stringContaining('Bins'), expect.not.stringContaining('Dishes')]);
    await home.at('2027-03-02T07:00');
    expect(texts().slice(2)).toEqual([expect.stringContaining('Dishes')]);
  });

  it('sends what was held up soon after a focus block is ended early', async () => {
    const home = await patOnWhatsApp();
    home.twilio.mishaps.push(SLOW_DOWN);
    await home.claim();
    await home.pat.post('members/Pat/focus', { until: '2027-03-01T17:00' });
    await home.pass(2);
    expect(home.twilio.taken).toHaveLength(0);
    await home.pat.post('members/Pat/focus', { until: null });
    await home.pass(300);
    expect(home.twilio.taken).toHaveLength(1);
  });

  it('drops a message that went stale while it waited', async () => {
    const home = await patOnWhatsApp();
    home.twilio.mishaps.push(SLOW_DOWN);
    await home.claim();
    await home.sam.post('chores/Dishes/approve', { member: 'Ana' });
    await home.pass(2);
    const { id } = await home.latest('Pat');
    expect(home.twilio.taken).toEqual([]);
    expect(await deliveryOutcomes(home.store, home.id, [id, 'other'])).toEqual(new Map([[id, 'stale']]));
    expect((await deliveryOutcomes(home.store, 'elsewhere', [id])).size).toBe(0);
  });

  it('does not retry what was refused for good, and tells the admin why without the service’s words', async () => {
    const home = await patOnWhatsApp();
    home.twilio.mishaps.push({ status: 401, code: 20003 });
    await home.claim();
    await home.pass(3600);
    expect(home.twilio.calls.sends).toBe(1);
    expect(await home.health('whatsapp')).toMatchObject({
      failing: true,
      failed: 1,
      last_failure: { sentence: 'The service did not accept the token or key. (Error 20003.)' },
    });
  });

  it('lets a hanging service hold up no command and no other channel', async () => {
    const home = await patOnWhatsApp();
    await home.onTelegram(['Ana']);
    home.twilio.mishaps.push('silence');
    await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
    await until(() => expect(home.twilio.chat(PHONES.Pat)).toHaveLength(1));
    await home.sam.post('chores/Dishes/approve', { member: 'Ana' });
    await until(() => expect(home.telegram.chat(CHATS.Ana)).toHaveLength(1));
    expect((await home.latest('Pat')).status).toBe('queued');
    await home.twilio.close();
  });

  it('records a member who cannot be reached, and does not try later', async () => {
    const home = await wiredHome({ chores });
    await home.pat.send('PATCH', 'members/Pat/inbox', { channel: 'whatsapp' });
    await home.claim();
    expect(await home.latest('Pat')).toMatchObject({ status: 'unreachable', trouble: { code: 'not_set_up' } });
    await home.onWhatsApp([]);
    await home.claim('Bins', 'Ben');
    await home.pass(3600);
    expect((await home.pat.get('members/Pat/sent'))[0]).toMatchObject({ trouble: { code: 'not_linked' } });
    expect(await home.health('whatsapp')).toMatchObject({ failing: false, unreachable: 2 });
    expect(home.twilio.calls.sends).toBe(0);
  });

  it('leaves the database alone while there is nothing to send', async () => {
    const home = await wiredHome();
    await home.sent();
    const queries = vi.spyOn(home.store.db, 'selectFrom');
    await home.pass(3600);
    expect(queries).not.toHaveBeenCalled();
  });

  it('forgets what was settled a month ago', async () => {
    const home = await wiredHome({ chores: [] });
    const test = () => home.pat.post('members/Pat/channels/push/test');
    await test();
    await home.at('2027-04-02T08:00');
    const { id } = (await test()).body;
    await home.sent();
    expect(await home.pat.get('members/Pat/sent')).toMatchObject([{ id }]);
  });
});
