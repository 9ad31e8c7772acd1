import { describe, expect, it } from 'vitest';
import { isSigned } from '../../src/channels/whatsapp/signature.ts';
import { compose } from '../../src/channels/whatsapp/templates.ts';
import type { NewChore } from '../../src/schema/settings.ts';
import { chore, PHONES, PUBLIC_URL, until, wiredHome } from './home.ts';
import { ACCOUNT, sign, type Taken, TEMPLATES } from './stand-ins/twilio.ts';

const { Ana, Ben, Pat } = PHONES;
const containing = (text: string) => ({ text: expect.stringContaining(text) });
const weekly = (name: string, member: string) => ({
  ...chore(name, member),
  due: '2027-03-06T18:00',
  repeat: 'FREQ=WEEKLY',
});

async function onWhatsApp(
  templates: object = TEMPLATES,
  chores: NewChore[] = [weekly('Dishes', 'Ana'), weekly('Bins', 'Ben')],
) {
  const home = await wiredHome({ chores });
  await home.onWhatsApp(['Ana', 'Ben', 'Pat'], templates);
  return { ...home, last: () => home.twilio.taken.at(-1) as Taken };
}

describe('chores by WhatsApp', () => {
  it('carry a takeover, an exchange, a claim and its approval', async () => {
    const home = await onWhatsApp(TEMPLATES, [chore('Dishes', 'Ana'), chore('Bins', 'Ben')]);
    const { twilio, write, sam } = home;
    const happened = async () => (await sam.get('history')).entries.map(({ type }: { type: string }) => type);

    await write(Ana, "i'll take bens bins");
    expect(await happened()).toContain('share_taken_over');
    expect(twilio.chat(Ben)).toMatchObject([containing('Bins')]);

    await write(Ben, "i'll do anas dishes in exchange");
    const { history } = await sam.get('export').then(({ state }) => state);
    expect(history.at(-1).signal).toMatchObject({ type: 'share_taken_over', exchange: true, member: home.idOf('Ben') });

    await write(Ana, 'did the bins');
    const [asked] = twilio.chat(Pat);
    expect(asked).toMatchObject({ ...containing('Bins'), template: 'approve' });
    const [approve] = asked?.buttons ?? [];
    await write(Pat, approve?.title ?? '', { ButtonText: approve?.title, ButtonPayload: approve?.id });

    // Done in time, a chore that was taken over pays its owner.
    expect([await home.waiting(), (await sam.get('members/Ben')).points]).toEqual([0, 5]);
    expect(twilio.chat(Ana).at(-1)).toMatchObject(containing('Approved\n'));
    expect(twilio.taken.filter(({ deliverable }) => !deliverable)).toEqual([]);
    for (const message of twilio.taken) await twilio.report(message);
    expect((await home.latest('Ana')).status).toBe('delivered');
    expect(home.server().logged).toEqual([]);
  });

  it('tell a stranger nothing', async () => {
    const home = await onWhatsApp();
    await home.claim();
    const button = home.twilio.taken.pop()?.buttons[0]?.id;
    for (const text of ['help', 'approve all', 'STOP'])
      await home.write('whatsapp:+15550000007', text, { ProfileName: 'Pat' });
    await home.write('whatsapp:+15550000007', 'Approve', { ButtonPayload: button });
    expect([home.twilio.taken, await home.waiting()]).toEqual([[], 1]);
  });

  it('know a member by their user id when their number is no longer shown', async () => {
    const home = await onWhatsApp();
    await home.write(Ana, 'start', { ExternalUserId: 'DE.777' });
    await home.write('whatsapp:DE.777', 'start', { ExternalUserId: 'DE.777' });
    await home.ana.post('members/Ana/channels/whatsapp/test');
    expect(home.twilio.taken.map(({ to }) => to)).toEqual([Ana, 'whatsapp:DE.777', 'whatsapp:DE.777']);
  });

  it('stop on STOP and go on after START', async () => {
    const home = await onWhatsApp();
    const stop = await home.write(Pat, 'Stop!');
    await home.claim();
    expect(home.twilio.chat(Pat)).toMatchObject([containing('Send START')]);
    expect(await home.latest('Pat')).toMatchObject({ status: 'unreachable', trouble: { code: 'stopped' } });

    await home.write(Pat, 'START');
    await home.twilio.post(home.webhook, stop);
    await home.claim('Bins', 'Ben');
    expect(home.twilio.chat(Pat).slice(1)).toMatchObject([containing('are on'), containing('Bins')]);
  });
});

describe('the webhook', () => {
  it('changes nothing when it is forged or oversized', async () => {
    const home = await onWhatsApp();
    const { twilio, webhook, store } = home;
    const stored = () =>
      Promise.all(
        (['history', 'outbox', 'channel_heard', 'channel_links'] as const).map((table) =>
          store.db.selectFrom(table).selectAll().execute(),
        ),
      );
    const before = await stored();
    const form = twilio.receive(Ana, 'did the dishes');
    const elsewhere = webhook.replace('chores.example', 'other.example');
    const answers = [
      await twilio.post(webhook, form, ''),
      await twilio.post(webhook, form, sign(webhook, form, 'another-token')),
      await twilio.post(webhook, { ...form, From: Pat }, sign(webhook, form)),
      await twilio.post(webhook, { ...form, ButtonPayload: '' }, sign(webhook, form)),
      await twilio.post(webhook, form, sign(webhook.replace('https', 'http'), form)),
      await twilio.post(webhook, form, sign(elsewhere, form), {
        'X-Forwarded-Host': 'other.example',
        'X-Forwarded-Proto': 'https',
      }),
      await twilio.post(`${PUBLIC_URL}/hooks/twilio/nobody`, form),
    ];
    const butForItsId = answers.map(({ text, ...answer }) => ({ ...answer, ...JSON.parse(text), request_id: null }));
    expect(new Set(butForItsId.map((answer) => JSON.stringify(answer))).size).toBe(1);
    expect(answers[0]?.status).toBe(403);
    expect((await twilio.post(webhook, { ...form, Padding: 'x'.repeat(70_000) })).status).toBe(413);
    expect((await twilio.post(webhook, { ...form, To: 'whatsapp:+15550001234' })).status).toBe(200);
    expect(await stored()).toEqual(before);
  });

  it('acts and answers once, however often and however late it is replayed', async () => {
    const home = await onWhatsApp({ notice: TEMPLATES.notice });
    const { twilio, webhook } = home;
    const form = twilio.receive(Ana, 'did the dishes');
    await Promise.all([1, 2, 3].map(() => twilio.post(webhook, form)));
    await home.sent();
    expect([twilio.chat(Ana).length, await home.waiting()]).toEqual([1, 1]);

    await home.ana.post('chores/Dishes/undo', { member: 'Ana' });
    await home.at('2027-03-02T09:00');
    await twilio.post(webhook, form);
    await home.ana.post('members/Ana/channels/whatsapp/test');
    expect([twilio.chat(Ana).length, await home.waiting(), home.last().template]).toEqual([2, 0, 'notice']);
  });

  it('does not act on a replay of what someone wrote before they were linked', async () => {
    const home = await wiredHome();
    await home.onWhatsApp([]);
    const form = await home.write(Ana, 'did the dishes');
    await home.at('2027-04-05T09:00');
    await home.write(Ana, await home.code('Ana', 'whatsapp'));
    await home.twilio.post(home.webhook, form);
    expect(await home.waiting()).toBe(0);
  });

  it('is checked as Twilio signs it: any field, repeated names, with or without the port', () => {
    const form = new URLSearchParams('b=2&B=d%C3%B6ne+%26+%E2%9C%85+&b=1&b=2&Empty=');
    const fields = { b: ['2', '1', '2'], B: 'döne & ✅ ', Empty: '' } as unknown as Record<string, string>;
    const accepts = (signedFor: string) =>
      isSigned(ACCOUNT.auth_token, 'https://a.example/h?x=1', form, sign(signedFor, fields));
    const urls = [
      'https://a.example/h?x=1',
      'https://a.example:443/h?x=1',
      'https://a.example/h/?x=1',
      'https://a.example/h',
    ];
    expect(urls.map(accepts)).toEqual([true, true, false, false]);
  });
});

describe('the 24-hour window', () => {
  it('gets free text inside and a template outside', async () => {
    const home = await onWhatsApp({ notice: TEMPLATES.notice });
    await home.claim();
    await home.at('2027-03-02T08:00');
    await home.claim('Bins', 'Ben');
    expect(home.twilio.chat(Pat)).toMatchObject([
      { template: undefined },
      { template: 'notice', ...containing('Bins') },
    ]);
  });

  it('falls back to the template, once, when WhatsApp says that it has closed', async () => {
    const home = await onWhatsApp({ notice: TEMPLATES.notice });
    home.twilio.lastWrote.clear();
    await home.claim();
    const refused = home.last();
    for (const _ of [1, 2]) {
      await home.twilio.report(refused);
      await home.sent();
    }
    expect(home.twilio.taken).toMatchObject([{ deliverable: false }, { deliverable: true, template: 'notice' }]);

    await home.twilio.report(home.last(), 'undelivered');
    await home.sent();
    expect([home.twilio.taken.length, (await home.latest('Pat')).status]).toEqual([2, 'failed']);
  });

  it('goes without buttons if their template is faulty, and tells the admin', async () => {
    const home = await onWhatsApp();
    home.twilio.mishaps.push({ status: 400, code: 21656 });
    await home.claim();
    expect(home.twilio.chat(Pat)).toMatchObject([{ template: undefined, ...containing('Dishes') }]);
    expect((await home.health('whatsapp')).last_failure.code).toBe('bad_template');
  });

  it.each(['63027', '63028', '63040', '63041', '63042'])('goes without buttons after a later %s', async (code) => {
    const home = await onWhatsApp();
    await home.claim();
    await home.twilio.report(home.last(), 'failed', code);
    await home.sent();
    expect(home.twilio.taken.map(({ template }) => template)).toEqual(['approve', undefined]);
    expect((await home.health('whatsapp')).last_failure.code).toBe('bad_template');
  });

  it('tells the admin when a template is needed and there is none', async () => {
    const home = await onWhatsApp({});
    await home.at('2027-03-02T08:00');
    await home.claim();
    expect(home.twilio.taken).toEqual([]);
    expect(await home.health('whatsapp')).toMatchObject({
      failing: true,
      failed: 1,
      last_failure: { code: 'window_closed' },
    });
  });

  it('fits any text into a variable', () => {
    const variables = (text: string, buttons: { id: string; label: string }[] = [], isReply = false) => {
      const content = compose({ title: '', text, buttons }, TEMPLATES, { isReply, windowOpen: isReply });
      return content && 'ContentVariables' in content ? JSON.parse(content.ContentVariables) : content;
    };
    expect(variables('a\n\n"b"\t      {{2}}\u0001')).toEqual({ 1: 'a · "b" { {2} }' });
    expect(variables(' \n')).toEqual({ 1: '…' });
    expect(variables('🧹'.repeat(900))[1]).toBe(`${'🧹'.repeat(449)}…`);

    const answers = [
      { id: 'y', label: 'Yes' },
      { id: 'n', label: 'No' },
    ];
    expect(variables('Sure?', answers, true)).toEqual({ 1: 'Sure?', 2: 'y', 3: 'n', 4: 'Yes', 5: 'No' });
    expect(variables('Which?\n1\n2', answers, true)).toEqual({ Body: 'Which?\n1\n2' });
  });
});

describe('status callbacks', () => {
  it('may be missing, repeated or out of order, but not forged', async () => {
    const home = await onWhatsApp();
    await home.claim();
    const message = home.last();
    expect((await home.twilio.post(message.callback, { MessageStatus: 'failed' }, 'forged')).status).toBe(403);
    expect((await home.latest('Pat')).status).toBe('sent');
    for (const status of ['read', 'sent', 'delivered', 'read', 'undelivered', 'queued']) {
      expect((await home.twilio.report(message, status)).status).toBe(204);
    }
    await home.sent();
    expect([(await home.latest('Pat')).status, home.twilio.taken.length]).toEqual(['read', 1]);
  });

  it('may come before Twilio’s answer to the send', async () => {
    const home = await onWhatsApp();
    home.twilio.mishaps.push('silence');
    await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
    await until(() => expect(home.twilio.taken).toHaveLength(1));
    await home.twilio.report(home.last());
    await home.twilio.close();
    await home.sent();
    expect((await home.latest('Pat')).status).toBe('delivered');
  });

  it('bring a rate limit, which is tried again, and a block, which is not', async () => {
    const home = await onWhatsApp();
    await home.claim();
    await home.twilio.report(home.last(), 'failed', '63018');
    await home.sent();
    await home.pass(2);
    await home.twilio.report(home.last(), 'failed', '63014');
    await home.pass(600);
    expect(home.twilio.taken).toHaveLength(2);
    expect((await home.pat.get('members/Pat/channels')).whatsapp.link.stopped).toBe(true);
  });
});

describe('after an outage', () => {
  async function outage(home: Awaited<ReturnType<typeof onWhatsApp>>, messages: [string, string][], end: string) {
    await home.server().stop();
    for (const message of messages) {
      await home.pass(60);
      home.twilio.receive(...message);
    }
    await home.at(end);
    await home.startAgain();
    await until(async () => {
      const { checked_until } = await home.store.db.selectFrom('channels').selectAll().executeTakeFirstOrThrow();
      expect(checked_until).toBeGreaterThan(home.clock.now() - 60_000);
    });
    await home.sent();
  }

  it('what was missed is fetched, oldest first, and what was heard is not heard again', async () => {
    const home = await onWhatsApp();
    await home.write(Ben, 'did the bins');
    await home.ben.post('chores/Bins/undo', { member: 'Ben' });
    await outage(
      home,
      [
        [Ana, 'did the dishes'],
        [Ben, 'STOP'],
        ['whatsapp:+15550000007', 'help'],
        [Ana, 'undo'],
      ],
      '2027-03-01T10:00',
    );
    expect((await home.admin().get('history')).entries.slice(0, 3)).toMatchObject([
      { sentence: 'Ana took back the tick on Dishes.' },
      { sentence: 'Ana ticked off Dishes.' },
      { sentence: 'Ben took back the tick on Bins.' },
    ]);
    expect(home.twilio.chat(Ben).slice(1)).toMatchObject([containing('Send START')]);
    expect((await home.health('whatsapp')).failing).toBe(false);
  });

  it('a message that no longer fits its round is answered, not applied', async () => {
    const home = await onWhatsApp(TEMPLATES, [{ ...chore('Dishes', 'Ana'), overdue: 'never' }]);
    await outage(home, [[Ana, 'did the dishes']], '2027-03-02T07:30');
    expect([await home.waiting(), home.twilio.chat(Ana)]).toMatchObject([0, [containing('reached me late')]]);
  });

  it('a tap, whose button the list leaves out, is asked for again', async () => {
    const home = await onWhatsApp();
    await home.claim();
    await outage(home, [[Pat, 'Approve']], '2027-03-01T10:00');
    expect([await home.waiting(), home.last()]).toMatchObject([1, containing('tap or send it again')]);
  });

  it('of the way in alone, the admin is told', async () => {
    const home = await onWhatsApp();
    await home.pass(60);
    home.twilio.receive(Ana, 'STOP');
    await until(async () => {
      await home.pass(600);
      expect((await home.health('whatsapp')).last_failure?.code).toBe('webhook_silent');
    });
    expect((await home.ana.get('members/Ana/channels')).whatsapp.link.stopped).toBe(true);
  });
});
