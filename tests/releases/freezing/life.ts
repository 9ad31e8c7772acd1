// Nine days of a family that uses everything, through the API. Its secrets are made up, or open only this database.
import { expect } from 'vitest';
import { newActionSecret } from '../../../src/channels/companion/notification.ts';
import { noteNotice } from '../../../src/managers/channels/notices.ts';
import { setUpConnection } from '../../../src/managers/home/connections.ts';
import type { LinkSettings } from '../../../src/schema/home/connections.ts';
import type { MqttSettings } from '../../../src/schema/home/mqtt.ts';
import type { NewChore } from '../../../src/schema/settings.ts';
import type { Store } from '../../../src/store/tables.ts';
import { CHATS, PHONES, PUBLIC_URL, wiredHome } from '../../channels/home.ts';
import { receiver } from '../../feeds/receiver.ts';
import { liveInTheHome } from '../../support/home.ts';
import { keepPhoto } from '../../support/photos.ts';
import { startProvider } from '../../support/provider.ts';
import { testServer } from '../../support/server.ts';
import { textsIn } from '../lost.ts';

const PASSWORD = 'frozen with its release';
const PIN = '2468';
const daily = { due: '2027-03-01T18:00', repeat: 'FREQ=DAILY' };
const CHORES: NewChore[] = [
  { name: 'Dishes', points: 5, effort: 20, assignees: ['Ana'], photo_proof: 'optional', room: 'Kitchen', ...daily },
  { name: 'Bins', points: 1.5, assignees: ['Ana', 'Ben'], overdue: 'clear_and_mark_missed', ...daily },
  { name: 'Hoover', criteria: 'rotation', assignees: ['Ben', 'Pat'], due: '2027-03-06', repeat: 'FREQ=WEEKLY' },
  { name: 'Zoë’s cat 🐈', assignees: ['Ben'], checklist: ['Food', 'Water'], due: '2027-03-03', repeat_after: '1w' },
];

export async function live(store: Store) {
  const hook = await receiver();
  const home = await wiredHome({ store, chores: CHORES });
  const { id, ana, ben, pat, sam, clock, idOf } = home;
  const typed = new Set(['done dishes', 'done bins']);
  const must = async (client: typeof sam, request: string, body?: object, headers = {}) => {
    const [method, path = ''] = request.split(' ');
    const answer = await client.send(method, path, body, headers);
    expect([request, answer.status, answer.body.detail]).toEqual([request, 200, undefined]);
    for (const text of textsIn(body)) typed.add(text);
    await home.sent();
    const cookies = answer.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    return { ...answer.body, cookie: cookies.find((cookie) => !cookie.endsWith('=')) };
  };
  const stranger = home.server().client();

  await must(sam, 'PATCH', { missed_penalty: 2, pocket_money: { rate: 0.1, currency: 'EUR' } });
  await must(sam, 'PATCH members/Pat/inbox', { weekly_report: true, morning_summary: '07:30' });
  await must(pat, 'POST rewards', { name: 'Red kite', cost: 3, stock: 9, costs: { Ben: 2 } });
  await must(pat, 'POST presets', { kind: 'bonus', name: 'Being kind', points: 1 });
  await must(pat, 'POST presets', { kind: 'penalty', name: 'Slammed door', points: 2.5 });
  await must(pat, 'POST goals', { name: 'Bronze', metric: 'points', threshold: 10, prize: { multiplier: 1.1 } });
  await must(pat, 'POST goals', {
    name: 'Busy week',
    together: true,
    threshold: 4,
    every: 'week',
    prize: { points: 2 },
  });
  await must(sam, 'POST members', { name: 'Lodger' });
  await must(sam, 'POST chores', { name: 'Old job', assignees: ['Ben'] });
  const webhook = await must(sam, 'POST webhooks', { name: 'Door sign', url: hook.url, events: ['work'] });
  await home.onWhatsApp(['Ana']);
  await home.onTelegram(['Ben']);
  await must(sam, 'PUT channels/push', { contact: 'sam@chores.example' });
  await must(pat, 'POST members/Pat/push_devices', home.push.browser().device);

  await home.at('2027-03-01T17:00');
  await home.write(PHONES.Ana, 'done dishes');
  await must(pat, 'POST chores/Dishes/approve', { member: 'Ana' });
  await must(ana, 'POST chores/Bins/takeover', { member: 'Ana', from: 'Ben' });
  await must(pat, 'POST chores/Bins/complete', { member: 'Ana', for: 'Ben' });
  await home.at('2027-03-02T18:30');
  await must(ana, 'POST chores/Dishes/claim', { member: 'Ana' });
  await must(pat, 'POST chores/Dishes/disapprove', { member: 'Ana', note: 'The pans, too' });
  for (const command of ['complete', 'revoke', 'complete'])
    await must(pat, `POST chores/Dishes/${command}`, { member: 'Ana' });
  home.telegram.write(CHATS.Ben, 'done bins');
  await home.polled();
  await must(pat, 'POST chores/Bins/approve', { member: 'Ben' });
  for (const preset of ['Being kind', 'Slammed door']) await must(pat, 'POST members/Ana/apply', { preset });
  const { entry } = await must(pat, 'POST members/Ana/adjust', { points: 100, note: 'A slip' });
  await must(pat, 'POST ledger/reverse', { entry });
  await must(pat, 'POST members/Ana/pay_out', { points: 2.5 });
  for (let asked = 0; asked < 2; asked += 1) await must(ana, 'POST rewards/Red%20kite/redeem', { member: 'Ana' });
  await must(pat, 'POST rewards/Red%20kite/approve', { member: 'Ana' });
  await must(ben, 'POST members/Ben/save_for', { reward: 'Red kite' });
  await must(pat, 'POST chores/Hoover/complete', { member: 'Ben' });
  await must(pat, 'POST members/Ben/pause', { from: '2027-03-04', until: '2027-03-06' });
  await must(sam, 'PATCH chores/Old%20job', { archived: true });
  await must(sam, 'DELETE members/Lodger');

  await home.at('2027-03-09T09:00');
  await liveInTheHome(home.server(), pat);
  await must(pat, 'POST book_holiday', { members: ['Ben'], from: '2027-04-05', until: '2027-04-09' });
  const cat = await pat.get(`chores/${encodeURIComponent(CHORES[3].name)}`);
  await must(ben, `POST chores/${cat.id}/tick_step`, { member: 'Ben', step: 'Food' });
  await must(ben, 'POST chat', { text: 'what is left?' });
  await must(ben, 'POST members/Ben/channels/whatsapp/code');
  // The others are about to use a link to sign in, which forgets their devices.
  await must(ben, 'POST members/Ben/push_devices', home.push.browser().device);

  const { code } = await must(sam, 'POST tablets', { name: 'Hall tablet' });
  const tablet = await must(stranger, 'POST /api/v1/wall/pair', { code });
  const invitation = await must(sam, 'POST members/Ben/invite');
  const photo = await keepPhoto(home.server().households, id, idOf('Ana'));
  const claim = { path: 'chores/Dishes/claim', body: { member: 'Ana', photo }, key: 'sent-before-the-upgrade' };
  const { cookie: _, ...receipt } = await must(ana, `POST ${claim.path}`, claim.body, { 'Idempotency-Key': claim.key });
  const join = async (name: string) =>
    must(stranger, 'POST /api/v1/links/join', { secret: await home.link(name), username: name, password: PASSWORD });
  const [admin, member] = [await join('Sam'), await join('Ana')];
  await home.server().channels.webhooks.idle();
  await home.server().stop();

  // From here on nothing is sent or listened to.
  const provider = await startProvider(PUBLIC_URL);
  const server = await testServer({ store, clock, publicUrl: PUBLIC_URL, provider: provider.settings });
  const visit = await must(server.client(), 'POST /api/v1/sign_on/start', { secret: await home.link('Pat') });
  const query = await provider.visit(visit.url, 'pat@home');
  const approver = await must(server.client({ Cookie: visit.cookie }), 'POST /api/v1/sign_on/finish', { query });
  await furnishTheHome(server, id, idOf);
  const admins = server.client({ Cookie: admin.cookie }, id);
  const token = await must(admins, 'POST tokens', { name: 'Dashboard', member: 'Pat', scope: 'read_only' });
  await must(admins, 'PUT members/Pat/pin', { pin: PIN });
  const feed = await must(admins, 'POST calendar_links', {});
  await must(admins, 'POST chores/Bins/claim', { member: 'Ben' });
  expect((await server.client().post('/api/v1/session', { username: 'Ana', password: 'a wrong guess' })).status).toBe(
    401,
  );

  return {
    server,
    household: id,
    typed: [...typed].filter((text) => /\s|^\p{Lu}/u.test(text)).sort(),
    params: { household: id, member: idOf('Ana'), chore: (await admins.get('chores/Bins')).id, photo },
    callers: {
      admin: { Cookie: admin.cookie },
      approver: { Cookie: approver.cookie },
      member: { Cookie: member.cookie },
      token: { Authorization: `Bearer ${token.secret}` },
      tablet: { Cookie: tablet.cookie },
      nobody: {},
    },
    sign_in: { username: 'Sam', password: PASSWORD },
    pin: { member: 'Pat', pin: PIN },
    feed: `/${feed.path}`,
    invitation: invitation.secret,
    webhook: { id: webhook.id, secret: webhook.secret },
    claim: { ...claim, receipt },
  };
}

/** The API would first try these addresses, so the managers behind it are called. */
async function furnishTheHome(
  { households }: Awaited<ReturnType<typeof testServer>>,
  household: string,
  idOf: (name: string) => string,
) {
  const admin = { household, member: idOf('Sam'), scope: 'full', chore: null } as const;
  const link: LinkSettings = {
    address: { url: 'https://home.invalid', token: 'made-up', local: false },
    revision: '1',
  };
  const broker: MqttSettings = {
    url: 'mqtts://broker.invalid:8883',
    username: 'pitchin',
    password: 'made-up',
    discovery_prefix: 'homeassistant',
    local: false,
    approves_as: admin.member,
    leaving: false,
  };
  expect((await setUpConnection(households, admin, 'home_assistant', link)).ok).toBe(true);
  expect((await setUpConnection(households, admin, 'mqtt', broker)).ok).toBe(true);
  const notice = { household, id: households.newId(), member: idOf('Pat'), phone: 'mobile_app_pat' };
  await noteNotice(households, { ...notice, sent_at: households.now(), messages: [], buttons: [] }, newActionSecret());
}
