import { describe, expect, it } from 'vitest';
import { languageFor } from '../../src/locales/translate.ts';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { MessageKind } from '../../src/schema/settings.ts';
import { sayDelivery } from '../../src/views/messages.ts';
import { liveInTheHome } from '../support/home.ts';
import { DISHES, testServer } from '../support/server.ts';

const CAT = { name: 'Cat', points: 1, assignees: ['Ana'] };

describe('the inbox', () => {
  it.each([
    [{ quiet_hours: '07:00-09:30' }, 'quiet_hours', 'Waiting: quiet hours until 09:30.'],
    [{ interruptions_per_day: 0 }, 'budget', 'Waiting: today’s interruptions are used up.'],
    [
      { interruptions_per_day: 1 },
      'reserved',
      'Waiting: what is left of today’s interruptions is set aside for reminders.',
    ],
    [{ muted: ['approved'] }, null, 'Not sent: this kind is switched off.'],
    [{}, null, null],
  ])('says why a message has not gone, with %j', async (settings, hold, why) => {
    const { ana, pat } = await (await testServer()).household([CAT, { ...DISHES, remind_before: '30m' }]);
    await ana.send('PATCH', 'members/Ana/inbox', settings);
    await pat.post('chores/Cat/complete', { member: 'Ana' });
    expect(await ana.get('members/Ana/inbox')).toMatchObject({
      unread: 1,
      messages: [{ text: 'Pat approved Cat: 1 point for Ana.', hold, why }],
    });
    await ana.post('members/Ana/inbox/read');
    expect((await ana.get('members/Ana/inbox')).unread).toBe(0);
  });

  it('does not show as delivered what is still in the outbox', async () => {
    const { ana, pat } = await (await testServer()).household();
    await ana.send('PATCH', 'members/Ana/inbox', { channel: 'telegram' });
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    expect((await ana.get('members/Ana/inbox')).messages).toMatchObject([{ why: 'Waiting to be sent.' }]);
  });

  it('says what became of each device call that it asked about', async () => {
    const server = await testServer();
    const { pat } = await server.household(
      ['tv', 'radio', 'fan'].map((name) => ({
        ...CAT,
        name,
        call: { service: 'switch.turn_on', entity: `switch.${name}` },
      })),
    );
    const fates = async () => {
      const { messages } = await pat.get('members/Pat/inbox');
      return messages.flatMap(({ calls }) => calls).reverse();
    };
    for (const chore of ['tv', 'radio', 'fan']) await pat.post(`chores/${chore}/complete`, { member: 'Ana' });
    const [tv, radio] = await fates();
    expect(tv).toMatchObject({ sentence: 'tv: switch on switch.tv?', fate: 'held', by: null });

    await pat.post(`calls/${tv.call}/confirm`);
    await pat.post(`calls/${radio.call}/decline`);
    const { id: by } = await pat.get('members/Pat');
    const answered = [
      { fate: 'confirmed', by },
      { fate: 'declined', by },
    ];
    expect(await fates()).toMatchObject([...answered, { fate: 'held' }]);
    await server.at('2027-03-09T12:00');
    expect(await fates()).toMatchObject([...answered, { fate: 'lapsed', by: null }]);
  });

  it('keeps a message that went stale while it was held', async () => {
    const server = await testServer();
    const { ana, pat } = await server.household();
    await pat.post('members/Pat/focus', { until: '2027-03-01T12:00' });
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    expect((await pat.get('members/Pat/inbox')).messages[0].why).toBe('Waiting: focusing until 12:00.');
    await ana.post('chores/Dishes/undo', { member: 'Ana' });
    await server.at('2027-03-01T12:00');
    expect(await pat.get('members/Pat/inbox')).toMatchObject({
      used: 0,
      focus_until: null,
      messages: [{ status: 'stale' }],
    });
  });

  it('is its member’s own, but for approvers, and refuses settings that make no sense', async () => {
    const { ana, ben, pat } = await (await testServer()).household();
    expect((await ben.get('members/Ana/inbox')).code).toBe('not_yourself');
    expect((await ben.send('PATCH', 'members/Ana/inbox', { muted: ['overdue'] })).body.code).toBe('not_yourself');
    expect((await pat.get('members/Ana/inbox')).settings.quiet_hours).toBe('21:00-07:00');
    for (const quiet_hours of ['9pm-7am', '21:00-21:00', '24:00-07:00']) {
      expect((await ana.send('PATCH', 'members/Ana/inbox', { quiet_hours })).body.detail).toContain(
        `not “${quiet_hours}”`,
      );
    }
  });

  it('gives a morning summary once a day, only with something to say, and others’ overdue to an approver who asks', async () => {
    const server = await testServer();
    const { ana, ben, pat } = await server.household([DISHES, CAT]);
    await ana.send('PATCH', 'members/Ana/inbox', { morning_summary: '08:30', muted: ['overdue'] });
    await ben.send('PATCH', 'members/Ben/inbox', { morning_summary: '08:30', others_overdue: true });
    await pat.send('PATCH', 'members/Pat/inbox', { others_overdue: true });
    await server.at('2027-03-01T20:00');
    const sent = async (name: string) =>
      (await pat.get(`members/${name}/inbox`)).messages
        .filter(({ status }) => status === 'sent')
        .map(({ text }) => text);
    expect(await sent('Ana')).toEqual(['Today: Dishes by 18:00 and Cat.']);
    expect(await sent('Ben')).toEqual([]);
    expect(await sent('Pat')).toEqual(['Ana is late with Dishes, which was due by 18:00.']);
  });

  it('takes a member’s request for time away to the approvers, and their answer back', async () => {
    const { ana, ben, pat } = await (await testServer()).household();
    await ana.post('members/Ana/request_pause', { until: '2027-03-05' });
    expect(await pat.get('members/Ana')).toMatchObject({ paused: false, pause_request: { until: '2027-03-05' } });
    expect((await pat.get('members/Pat/inbox')).messages[0].text).toBe('Ana asks to be away until the end of Friday.');
    expect((await ben.post('members/Ana/decline_pause')).body.code).toBe('not_yourself');

    await pat.post('members/Ana/pause', { until: '2027-03-05' });
    expect(await pat.get('members/Ana')).toMatchObject({ paused: true, pause_request: null });
    expect((await ana.get('members/Ana/inbox')).messages[0].text).toBe('Pat agreed to your time away.');
    expect((await pat.post('members/Ana/decline_pause')).body.code).toBe('no_request');
  });

  it.each(LANGUAGES)('words every kind of message in %s', async (language) => {
    const server = await testServer();
    const dishes = {
      ...DISHES,
      remind_before: '30m',
      announce_window: true,
      overdue: 'clear_and_mark_missed',
    } as const;
    const { ana, ben, pat } = await server.household([dishes, CAT]);
    const said = new Map<string, { title: string; text: string } | undefined>();
    server.households.onCommit(({ household, deliveries }) => {
      for (const delivery of deliveries) said.set(delivery.kind, sayDelivery(household, delivery.at, delivery));
    });
    for (const name of ['Ana', 'Ben', 'Pat', 'Sam']) {
      await pat.send('PATCH', `members/${name}/inbox`, {
        language,
        morning_summary: '08:30',
        weekly_report: true,
        interruptions_per_day: 99,
      });
    }
    await ana.post('chores/Cat/claim', { member: 'Ana' });
    await pat.post('chores/Cat/disapprove', { member: 'Ana', note: '{bowl} <b>' });
    await pat.post('chores/Cat/complete', { member: 'Ana' });
    await ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' });
    await ben.post('chores/Dishes/hand_back', { member: 'Ben', from: 'Ana' });
    await ana.post('members/Ana/request_pause');
    await pat.post('members/Ana/decline_pause');
    await pat.post('rewards', { name: 'Kite', cost: 1 });
    await pat.post('members/Ana/adjust', { points: 1 });
    await ana.post('rewards/Kite/redeem', { member: 'Ana' });
    await pat.post('rewards/Kite/approve', { member: 'Ana' });
    await pat.post('goals', { name: 'Champ', threshold: 1, members: ['Ana'] });
    await liveInTheHome(server, pat);
    await server.at('2027-03-08T08:00');

    expect([...said.keys()].sort()).toEqual(MessageKind.options.toSorted());
    expect(said.get('disapproved')?.text).toContain('{bowl} <b>');
    expect(said.get('reminder')?.title).toBe(
      { en: 'Reminder', de: 'Erinnerung', es: 'Recordatorio', fr: 'Rappel' }[language],
    );
    expect(languageFor(language).locale).toContain(language);
    expect(server.logged).toEqual([]);
  });

  it('bundles a long run of messages into one that fits, with buttons only where they are unambiguous', async () => {
    const server = await testServer();
    const chores = Array.from({ length: 40 }, (_, index) => ({
      ...DISHES,
      name: `A chore with rather a long name, number ${index}`,
    }));
    const { ana } = await server.household(chores);
    const said: ReturnType<typeof sayDelivery>[] = [];
    server.households.onCommit(({ household, deliveries }) =>
      said.push(...deliveries.map((one) => sayDelivery(household, one.at, one))),
    );
    await ana.post(`chores/${chores[0]?.name}/claim`, { member: 'Ana' });
    await server.at('2027-03-01T18:00');

    expect(said[0]?.buttons.map(({ label }) => label)).toEqual(['Approve', 'Not yet']);
    expect(said.at(-1)).toMatchObject({ buttons: [], text: expect.stringMatching(/\nAnd \d+ more in the app\.$/) });
    expect(said.at(-1)?.text.length).toBeLessThan(1000);
  });
});
