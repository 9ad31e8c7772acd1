// The ways in that are no operation of their own. Each attempt is made again by an approver, to show that it could work.
import { describe, expect, it } from 'vitest';
import { newActionSecret, notificationOf } from '../../src/channels/companion/notification.ts';
import { MQTT_COMMANDS, obey } from '../../src/home-assistant/mqtt/commands.ts';
import { findBroker } from '../../src/home-assistant/mqtt/settings.ts';
import { hearTap, noteNotice } from '../../src/managers/channels/notices.ts';
import { say } from '../../src/managers/chat/say.ts';
import { CHATS, PHONES, PUBLIC_URL, wiredHome } from '../channels/home.ts';
import { sign } from '../channels/stand-ins/twilio.ts';
import { watchRows } from './rewind.ts';
import { type Client, must, newWorld } from './world.ts';

type Home = Awaited<ReturnType<typeof wiredHome>>;
type Said = { text: string } | { button: string };
type Name = keyof typeof PHONES;

const SURFACES: Record<string, (home: Home, name: Name, said: Said) => Promise<unknown>> = {
  'the app’s chat and push buttons': (home, name, said) => home[name.toLowerCase()].post('chat', said),
  WhatsApp: (home, name, said) =>
    'text' in said
      ? home.write(PHONES[name], said.text)
      : home.write(PHONES[name], 'Tap', { ButtonPayload: said.button }),
  Telegram(home, name, said) {
    if ('text' in said) home.telegram.write(CHATS[name], said.text);
    else home.telegram.tap(CHATS[name], said.button);
    return home.polled();
  },
};

/** Ana's claim and her wish are waiting. */
async function waitingFor(home: { ana: Client; pat: Client; idOf(name: string): string }) {
  const { ana, pat, idOf } = home;
  await must(pat.post('rewards', { name: 'Cinema', cost: 0 }));
  const { request } = await must(ana.post('rewards/Cinema/redeem', { member: 'Ana' }));
  const { claim } = await must(ana.post('chores/Dishes/claim', { member: 'Ana' }));
  const { id: chore } = await ana.get('chores/Dishes');
  return { approve: `approve:${chore}:${claim}:${idOf('Ana')}`, grant: `approve:_reward:${request}` };
}

const standing = async (client: Client) => {
  const { points } = await client.get('members/Ana');
  return { points, claims: (await client.get('claims')).length, wishes: (await client.get('shop')).requests.length };
};

async function linkedHome() {
  const home = await wiredHome();
  await home.onWhatsApp(['Ana', 'Ben', 'Pat']);
  await home.onTelegram(['Ana', 'Ben', 'Pat']);
  return { home, buttons: await waitingFor(home) };
}

const WAITING = { points: 0, claims: 1, wishes: 1 };

describe('a child cannot approve their own chore or wish, nor a sibling for them', () => {
  it.each(Object.keys(SURFACES))('in %s', async (surface) => {
    const { home, buttons } = await linkedHome();
    const tell = (name: Name, said: Said) => SURFACES[surface](home, name, said);
    for (const said of [{ text: 'approve Ana dishes' }, { button: buttons.approve }]) {
      for (const name of ['Ana', 'Ben'] as const) {
        for (const tried of [said, { text: 'yes' }, { text: 'approve all' }, { button: buttons.grant }])
          await tell(name, tried);
        expect([name, await standing(home.sam)]).toEqual([name, WAITING]);
      }
      await tell('Pat', said);
      expect(await standing(home.sam)).toEqual({ points: 5, claims: 0, wishes: 1 });
      await must(home.pat.post('chores/Dishes/take_back', { member: 'Ana' }));
    }
    await tell('Pat', { button: buttons.grant });
    expect((await standing(home.sam)).wishes).toBe(0);
  });

  it('from a chat that is not an approver’s, however it is dressed up', async () => {
    const { home, buttons } = await linkedHome();
    const { telegram, twilio, webhook } = home;
    const other = await home.server().household();
    const patsTap = () => twilio.receive(PHONES.Pat, 'Tap', { ButtonPayload: buttons.approve });
    const [forged, diverted] = [patsTap(), patsTap()];
    expect([
      (await twilio.post(webhook, forged, sign(webhook, forged, 'another token'))).status,
      (await twilio.post(webhook, forged, sign(webhook, { ...forged, From: PHONES.Ana }))).status,
      (await twilio.post(`${PUBLIC_URL}/hooks/twilio/${other.id}`, diverted)).status,
    ]).toEqual([403, 403, 403]);
    await home.write('whatsapp:+15550007777', 'Tap', { ButtonPayload: buttons.approve, ProfileName: 'Pat' });
    await other.sam.post('chat', { button: buttons.approve });
    telegram.tap(999, buttons.approve);
    telegram.write(-CHATS.Pat, 'approve Ana dishes', { from: { id: CHATS.Pat } });
    telegram.write(CHATS.Ana, 'approve Ana dishes', { forward_origin: { sender_user: { id: CHATS.Pat } } });
    await home.polled();
    expect([await standing(home.sam), telegram.chat(999), twilio.chat('whatsapp:+15550007777')]).toEqual([
      WAITING,
      [],
      [],
    ]);

    // A button outlasts the role, and the membership, of whoever got it.
    await must(home.sam.send('PATCH', 'members/Pat', { role: 'member' }));
    await SURFACES.Telegram(home, 'Pat', { button: buttons.approve });
    await must(home.sam.send('PATCH', 'members/Pat', { role: 'approver' }));
    await must(home.sam.send('DELETE', 'members/Pat'));
    await SURFACES.WhatsApp(home, 'Pat', { button: buttons.approve });
    expect(await standing(home.sam)).toEqual(WAITING);
  });

  it('at the wall, on a phone of Home Assistant’s, or by raising their own rights', async () => {
    const { server, ours, callers } = await newWorld();
    const { households } = server;
    const { ana, sam, id: household } = ours;
    const { approve } = await waitingFor(ours);
    const before = await standing(sam);
    const tablet = server.client(callers['a tablet with the member’s PIN']);
    const asPat = { chore: 'Dishes', member: 'Pat', for: 'Ana', round: 1, tap: 'tap' };
    const refusals = [
      await tablet.post('/api/v1/wall/claim', asPat),
      await ana.send('PATCH', 'members/Ana', { role: 'approver' }),
      await ana.send('PUT', 'members/Pat/pin', { pin: '1111' }),
      await ana.post('members/Pat/channels/whatsapp/code'),
      await ana.post('members/Pat/invite'),
      await ana.post('chores/Bins/claim', { member: 'Ana', points: 100 }),
    ];
    expect(refusals.map(({ body }) => body.code).join(' ')).toBe(
      'pin_needed not_approver not_admin not_admin not_admin invalid_request',
    );

    async function tapOnPhoneOf(name: string) {
      const [phone, secret] = ['mobile_app_pixel', newActionSecret()];
      await must(sam.send('PUT', `members/${name}/channels/companion`, { phone }));
      const notice = { household, id: name, member: ours.idOf(name), phone, buttons: [approve], messages: [] };
      await noteNotice(households, { ...notice, sent_at: households.now() }, secret);
      const outgoing = { title: '', text: '', buttons: [{ id: approve, label: 'Approve' }] };
      const [{ action }] = notificationOf(outgoing, { id: name, secret, urgent: false }).data.actions;
      return (sent = action) => hearTap({ households, say: (...all) => say(households, ...all) }, household, sent);
    }
    await (await tapOnPhoneOf('Ana'))();
    const patTaps = await tapOnPhoneOf('Pat');
    await patTaps(approve);
    expect(await standing(sam)).toEqual(before);
    await patTaps();
    expect((await standing(sam)).claims).toBe(0);
  });
});

it('takes only members’ own commands over MQTT, but while an admin allows the rest', async () => {
  const { server, ours, theirs } = await newWorld();
  const { households } = server;
  await waitingFor(ours);
  const [dishes, wish] = [
    { chore: ours.ids.chore, member: ours.ids.member },
    { member: ours.ids.member, reward: 'Cinema' },
  ];
  const own = { claim: { ...dishes, chore: 'Bins' }, undo: dishes, redeem: { ...wish, reward: 'Film' } };
  const approvers = {
    ...{ approve: dishes, disapprove: dishes, complete: own.claim, skip: own.claim, reset: own.claim },
    set_due: { ...own.claim, due: '2027-03-02' },
    set_turn: { ...dishes, chore: 'Hoover' },
    ...{ pause: { member: dishes.member }, resume: { member: ours.idOf('Ben') } },
    ...{ apply: { member: dishes.member, preset: 'Kind' }, adjust: { member: dishes.member, points: 1 } },
    ...{ approve_reward: wish, disapprove_reward: wish },
  };
  const commands = { ...own, ...approvers };
  expect([...MQTT_COMMANDS].sort()).toEqual(Object.keys(commands).sort());
  await must(ours.pat.post('chores', { name: 'Hoover', criteria: 'rotation', assignees: ['Sam', 'Ana'] }));
  await must(ours.pat.post('members/Ben/pause'));
  const allow = ({ sam }: typeof ours) => must(sam.send('PUT', 'mqtt/approver_commands', { allowed: true }));
  await allow(theirs);
  const { written, rewind } = await watchRows(households);

  /** Those that are carried out. */
  async function obeyed(household: string, prepare = async (): Promise<unknown> => {}) {
    const done: string[] = [];
    const settings = (await findBroker(server.store, household))?.settings;
    for (const [command, args] of Object.entries({ ...commands, edit_member: { member: 'Ana', role: 'admin' } })) {
      await rewind();
      await prepare();
      await written();
      const message = { topic: '', payload: JSON.stringify({ command, ...args }), retain: false };
      const { ok } = JSON.parse((await obey({ households, household, settings }, message, expect.fail)).payload);
      expect([command, (await written()).length > 0]).toEqual([command, ok]);
      if (ok) done.push(command);
    }
    return done;
  }
  expect(await obeyed(ours.id)).toEqual(Object.keys(own));
  expect(await obeyed(ours.id, () => allow(ours))).toEqual(Object.keys(commands));
  expect(await obeyed(theirs.id)).toEqual([]);
  const stepDown = async () => {
    await allow(ours);
    await must(ours.sam.send('PATCH', 'members/Pat', { role: 'admin' }));
    await must(ours.sam.send('PATCH', 'members/Sam', { role: 'approver' }));
  };
  expect(await obeyed(ours.id, stepDown)).toEqual(Object.keys(own));
});

it('sends a household’s live updates, calendars and webhooks nothing of another’s', async () => {
  const { server, ours, theirs, hook } = await newWorld();
  await server.channels.webhooks.start();
  const stream = (await ours.ana.open('GET', 'events')).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (const [{ pat }, name] of [
    [theirs, 'Theirs'],
    [ours, 'Ours'],
  ] as const) {
    await must(pat.post('chores', { name, assignees: ['Ana'], due: '2027-03-02' }));
    await must(pat.post(`chores/${name}/complete`, { member: 'Ana' }));
    await must(pat.post('chores', { name: `${name} too`, assignees: ['Ana'], due: '2027-03-02' }));
  }
  let streamed = '';
  while (!streamed.includes('Ours too')) streamed += (await stream?.read())?.value ?? expect.fail('It ended.');
  const calendar = () => server.client().open('GET', `/calendar.ics?key=${ours.calendarKey}`);
  await expect.poll(() => hook.got.filter(({ body }) => body.includes('Ours')).length).toBeGreaterThan(0);
  const posted = hook.got.filter(({ body }) => body.includes(ours.id)).map(({ body }) => body);
  for (const text of [streamed, await (await calendar()).text(), posted.join()])
    expect([text.includes('Ours'), text.includes('Theirs')]).toEqual([true, false]);

  await must(ours.sam.send('DELETE', 'members/Ana'));
  while (!(await stream?.read())?.done);
  expect((await calendar()).status).toBe(404);
});
