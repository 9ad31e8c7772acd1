import { beforeAll, expect, it } from 'vitest';
import type { NewChore } from '../../src/schema/settings.ts';
import { test } from '../real/browser/fixtures.ts';
import { button, FAMILY, goTo, join, sees, sheet, submit } from '../real/browser/steps.ts';
import { DISHES, testServer } from '../support/server.ts';
import { eventually } from './support/eventually.ts';
import { withHome } from './support/home.ts';

const { ha, addPhone } = withHome();
type Phone = Awaited<ReturnType<typeof addPhone>>;
let pats: Phone;
let anas: Phone;
let plainToken: string;
beforeAll(async () => {
  plainToken = (await ha.addUser('ana')).token;
  pats = await addPhone('pats_pixel');
  anas = await addPhone('anas_phone', plainToken);
});

const isClearing = ({ message }: { message: string }) => message === 'clear_notification';
const shown = ({ pushes }: Phone) => pushes.filter((push) => !isClearing(push));
const cleared = ({ pushes }: Phone) => pushes.filter(isClearing).map(({ data }) => data?.tag);

/** Waits for the phone's nth notification. */
async function notification(phone: Phone, nth = 1) {
  await eventually(() => expect(shown(phone)).toHaveLength(nth));
  const { title, message, data = {} } = shown(phone)[nth - 1] ?? {};
  const [yes = '', no = ''] = (data.actions ?? []).map(({ action }) => action);
  return { title, message, data, tag: data.tag, yes, no };
}

/** Pat and Ana get their messages on their phones. */
async function pitchin(chores: NewChore[] = [DISHES], token = ha.token) {
  const server = await testServer({ outside: { homeTimings: { retry: 500 } } });
  const home = await server.household(chores);
  const { sam, pat, ana } = home;
  const status = (wanted: string) => eventually(async () => expect((await sam.get('home')).health.status).toBe(wanted));
  expect((await sam.send('PUT', 'home_assistant', { url: ha.url, token })).status).toBe(200);
  await status('connected');
  expect((await sam.send('PUT', 'channels/companion')).status).toBe(200);
  expect((await pat.send('PUT', 'members/Pat/channels/companion', { phone: pats.service })).status).toBe(200);
  expect((await ana.send('PUT', 'members/Ana/channels/companion', { phone: anas.service })).status).toBe(200);
  for (const { pushes } of [pats, anas]) pushes.length = 0;

  let heard = 0;
  return {
    ...server,
    ...home,
    status,
    sent: () => server.channels.outbox.idle(),
    points: async () => (await sam.get('members/Ana')).points,
    /** Taps are taken in order, so once a later one has had its effect, so has every tap before it. */
    async tapsHeard() {
      heard += 1;
      const name = `Marker ${heard}`;
      await sam.post('chores', { ...DISHES, name, assignees: ['Ben'] });
      const before = shown(pats).length;
      await sam.post(`chores/${name}/claim`, { member: 'Ben' });
      await eventually(() =>
        expect(
          shown(pats)
            .slice(before)
            .some(({ message }) => message.includes(name)),
        ).toBe(true),
      );
      await pats.tap(shown(pats).find(({ message }) => message.includes(name))?.data?.actions?.[0]?.action ?? '');
      await eventually(async () => expect((await sam.get('members/Ben')).points).toBe(5 * heard));
      await server.channels.outbox.idle();
    },
  };
}

it('lists the phones, links one to a member, and sends a test', async () => {
  const { sam, ben, ana, idOf } = await pitchin();
  expect(await ben.get('members/Ben/phones')).toEqual([
    { phone: anas.service, name: 'anas phone', member: idOf('Ana') },
    { phone: pats.service, name: 'pats pixel', member: idOf('Pat') },
  ]);
  const link = async (who: typeof ben, phone: string) =>
    (await who.send('PUT', 'members/Ben/channels/companion', { phone })).body;
  expect((await link(ben, pats.service)).detail).toContain('linked to another member');
  for (const phone of ['mobile_app_gone', 'persistent_notification', '../lock/unlock'])
    expect((await link(ben, phone)).detail).toContain('no such phone');

  expect((await ana.post('members/Ana/channels/companion/test')).body.status).toBe('sent');
  expect((await notification(anas)).message).toBe('Hello Ana! Messages from Home reach you here.');
  await link(sam, anas.service);
  expect((await ana.get('members/Ana/channels')).companion.link).toBeNull();
  expect((await ana.post('members/Ana/channels/companion/test')).body.status).toBe('unreachable');
});

it('sends a claim, whose action approves that claim as that member, once, and clears it', async () => {
  const awkward = 'Bins {{ 1 + 1 }}';
  const home = await pitchin([DISHES, { ...DISHES, name: awkward, points: 7 }]);
  await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
  const dishes = await notification(pats);
  await home.ana.post(`chores/${encodeURIComponent(awkward)}/claim`, { member: 'Ana' });
  const bins = await notification(pats, 2);
  expect(bins.message).toContain(awkward);
  expect(bins.data.actions?.map(({ title }) => title)).toEqual(['Approve', 'Not yet']);
  expect(bins.yes).toMatch(/^PITCHIN_[0-9A-F]{32}_0$/);

  for (const action of [
    bins.yes,
    bins.yes,
    bins.no,
    'OPEN_GARAGE',
    `PITCHIN_${'0'.repeat(32)}_0`,
    dishes.yes.replace(/0$/, '7'),
  ])
    await pats.tap(action);
  await home.tapsHeard();
  expect([await home.points(), (await home.sam.get('claims')).length]).toEqual([7, 1]);
  expect((await notification(anas)).message).toContain('Pat');
  expect(cleared(pats)).toContain(bins.tag);
  expect(cleared(pats)).not.toContain(dishes.tag);
  expect(shown(pats)).toHaveLength(3);
  expect((await home.sam.get('channels')).companion.health).toMatchObject({ failing: false, sent: 4 });
  expect(home.logged).toEqual([]);
});

it('clears what was dealt with elsewhere, and answers a stale tap without touching the next claim', async () => {
  const home = await pitchin();
  await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
  const old = await notification(pats);
  await home.sam.post('chores/Dishes/disapprove', { member: 'Ana' });
  await eventually(() => expect(cleared(pats)).toEqual([old.tag]));
  await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
  await notification(pats, 2);
  await pats.tap(old.yes);
  expect((await notification(pats, 3)).message).toContain('“Dishes”');
  expect([await home.points(), (await home.sam.get('claims')).length]).toEqual([0, 1]);
});

it('passes the message gate, and a reminder’s action claims its round', async () => {
  const home = await pitchin([{ ...DISHES, remind_before: '30m' }]);
  await home.pat.post('members/Pat/focus', { until: '2027-03-01T17:45' });
  await home.at('2027-03-01T17:30');
  const reminder = await notification(anas);
  expect(reminder.data).toMatchObject({ priority: 'high', actions: [{ title: 'Done' }] });
  await anas.tap(reminder.yes);
  await eventually(() => expect(cleared(anas)).toEqual([reminder.tag]));
  await home.sent();
  expect([(await home.sam.get('claims')).length, shown(pats)]).toEqual([1, []]);
  await home.at('2027-03-01T17:45');
  expect((await notification(pats)).message).toContain('Dishes');
});

it('answers a reward, and then its held call, on the notification', async () => {
  const home = await pitchin();
  await ha.call('switch.turn_off', { entity_id: 'switch.ac' });
  await home.sam.post('rewards', {
    name: 'Cool air',
    cost: 0,
    call: { service: 'switch.turn_on', entity: 'switch.ac' },
  });
  async function heldCall(nth: number) {
    await home.ana.post('rewards/Cool air/redeem', { member: 'Ana' });
    await pats.tap((await notification(pats, nth)).yes);
    return notification(pats, nth + 1);
  }
  const declined = await heldCall(1);
  expect(declined.message).toMatch(/^Cool air: switch on /);
  await pats.tap(declined.no);
  await eventually(() => expect(cleared(pats)).toContain(declined.tag));

  const confirmed = await heldCall(3);
  await pats.tap(declined.yes);
  await home.tapsHeard();
  expect((await ha.state('switch.ac'))?.state).toBe('off');
  await pats.tap(confirmed.yes);
  await ha.waitForState('switch.ac', 'on');
  await eventually(() => expect(cleared(pats)).toContain(confirmed.tag));
});

it('takes no tap from a phone that is no longer the member’s, nor for one who is no longer an approver', async () => {
  const home = await pitchin([
    { ...DISHES, assignees: ['Ben'] },
    { ...DISHES, name: 'Bins', assignees: ['Pat'] },
  ]);
  await home.sam.send('PATCH', 'members/Ana', { role: 'approver' });
  await home.pat.post('chores/Bins/claim', { member: 'Pat' });
  const first = await notification(anas);
  await home.sam.send('PATCH', 'members/Ana', { role: 'member' });
  await anas.tap(first.yes);
  expect((await notification(anas, 2)).message).toContain('Only an approver');

  await home.sam.send('PATCH', 'members/Ana', { role: 'approver' });
  await home.ben.post('chores/Dishes/claim', { member: 'Ben' });
  const second = await notification(anas, 3);
  await home.ana.send('DELETE', 'members/Ana/channels/companion');
  await anas.tap(second.yes);
  await home.tapsHeard();
  expect(await home.sam.get('claims')).toHaveLength(2);
});

it('says why a token that is no administrator’s gets no buttons, and still sends and clears', async () => {
  const home = await pitchin([DISHES], plainToken);
  const hindrance = { code: 'taps_unheard', sentence: expect.stringContaining('administrator’s token') };
  expect((await home.sam.get('channels')).companion.hindrance).toEqual(hindrance);
  expect((await home.pat.get('members/Pat/channels')).companion.hindrance).toEqual(hindrance);
  await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
  const { data, tag } = await notification(pats);
  expect(data.actions).toBeUndefined();
  await home.pat.post('chores/Dishes/approve', { member: 'Ana' });
  await eventually(() => expect(cleared(pats)).toEqual([tag]));
});

test('is set up in the app, where a phone is picked and tested', async ({ pitchin: program, phone }) => {
  const ana = await join(await phone(await program.importAndServe(FAMILY)));
  const connect = (token: string) =>
    ana.evaluate(
      async (body) => {
        const { household } = await (await fetch('api/v1/session')).json();
        const headers = { 'Content-Type': 'application/json' };
        await fetch(`api/v1/households/${household}/home_assistant`, { method: 'PUT', headers, body });
      },
      JSON.stringify({ url: ha.url, token }),
    );
  await goTo(ana, 'Household');
  await button(ana, /^Channels/).click();
  const card = ana.getByRole('listitem', { name: 'Home Assistant app' });
  await card.getByRole('link', { name: 'Connect Home Assistant' }).waitFor();

  await connect(plainToken);
  await button(card, 'Set up').click();
  await submit(ana);
  await button(card, 'Connect mine').click();
  await sheet(ana).getByRole('radio', { name: 'anas phone' }).check();
  await submit(ana, 'Connect');
  anas.pushes.length = 0;
  await button(card, 'Send a test').click();
  await sees(card.getByRole('status'), 'Sent.');
  expect((await notification(anas)).message).toContain('Messages from The Parkers reach you here.');
  await sees(card, 'Notifications come without buttons');

  await goTo(ana, 'Household');
  await button(ana, 'Message settings').click();
  await ana.getByRole('radio', { name: 'Home Assistant app', checked: true }).waitFor();
  await sees(ana, 'Connected: anas phone');
  await button(ana, 'Disconnect').click();
  await ana.getByRole('radio', { name: 'The inbox only', checked: true }).waitFor();
});

it('keeps a message while Home Assistant is down, sends it once, and hears taps again', async () => {
  const home = await pitchin();
  await ha.stop();
  await home.status('down');
  await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
  await home.sent();
  expect((await home.sam.get('channels')).companion.health).toMatchObject({
    failing: true,
    queued: 1,
    last_failure: { code: 'home_down' },
  });

  await ha.start();
  await home.status('connected');
  await home.at('2027-03-01T08:10');
  await pats.tap((await notification(pats)).yes);
  await eventually(async () => expect(await home.points()).toBe(5));
  await home.sent();
  expect(shown(pats)).toHaveLength(1);
  expect((await home.sam.get('channels')).companion.health).toMatchObject({ failing: false, queued: 0 });
});
