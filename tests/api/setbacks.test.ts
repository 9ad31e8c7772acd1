// A setback's way back, in a simulated home whose thermostat can be made to ignore its calls.
import { expect, it, onTestFinished } from 'vitest';
import { Housekeeper } from '../../src/home-assistant/housekeeper.ts';
import type { Call, CallResult } from '../../src/schema/home/calls.ts';
import { SimulatedHome } from '../../src/simulate/home.ts';
import { testServer } from '../support/server.ts';

class FlakyHome extends SimulatedHome {
  failure: CallResult | undefined;

  override async make(call: Call) {
    if (!this.failure) return super.make(call);
    this.calls.push(call.service);
    return this.failure;
  }
}

const FAILED = 'Pitchin tried to set Hall to 21°, but nothing changed.';

/** At 08:00 the house is empty, and its thermostat is set back from 21° to 16°. */
async function setBack(messaging = {}) {
  const server = await testServer();
  const { id, pat } = await server.household([]);
  const thermostats = [{ entity: 'climate.hall', setback: 16 }];
  const housekeeping = { enabled: true, notify: ['Pat'], people: ['person.pat'], grace: '0m', thermostats };
  await pat.send('PATCH', '', { housekeeping });
  await pat.send('PATCH', 'members/Pat/inbox', messaging);
  const home = new FlakyHome();
  const hall = { state: 'heat', temperature: 21, friendly_name: 'Hall' };
  home.set('UTC', { 'person.pat': 'not_home', 'climate.hall': hall, 'switch.tv': { friendly_name: 'Telly' } });
  const { household } = (await server.households.read(id)) ?? expect.fail('There is no household.');
  const housekeeper = new Housekeeper(server.core, server.clock, household, home);
  home.onChange = () => housekeeper.hear();
  onTestFinished(() => housekeeper.stop());
  const settled = async (action?: Promise<unknown>) => {
    await action;
    await housekeeper.idle();
  };
  await settled();
  await settled(pat.post('calls/1/confirm'));
  home.calls = [];
  return {
    home,
    pat,
    settled,
    at: (time: string) => settled(server.at(`2027-03-01T${time}`)),
    async comeHome(failure: CallResult = { outcome: 'no_effect', detail: null }) {
      home.failure = failure;
      home.set('UTC', { 'person.pat': 'home' });
      await settled();
    },
    temperature: () => home.states()['climate.hall']?.attributes.temperature,
    log: async () => (await pat.get('home/log')).entries.map(({ sentence }: { sentence: string }) => sentence),
    failures: async () =>
      (await pat.get('members/Pat/inbox')).messages.filter(({ kind }: { kind: string }) => kind === 'call_failed'),
  };
}

it.each(['no_effect', 'rejected', 'unreachable', 'unknown'] as const)('tries again after %s', async (outcome) => {
  const { home, pat, at, comeHome, temperature } = await setBack();
  await comeHome({ outcome, detail: 'Busy' });
  expect((await pat.get('home')).setbacks).toMatchObject([
    { sentence: 'Hall has not returned to 21°. Pitchin tries again at 08:01.' },
  ]);
  home.failure = undefined;
  await at('08:01');
  expect([temperature(), (await pat.get('home')).setbacks]).toEqual([21, []]);
  await at('12:00');
  expect(home.calls).toHaveLength(2);
});

it('gives up after five tries, and tells of the first and the last', async () => {
  const { home, at, comeHome, failures } = await setBack();
  await comeHome();
  const tries = [];
  for (const time of ['08:01', '08:05', '08:06', '08:21', '09:20', '09:21', '20:00']) {
    await at(time);
    tries.push(home.calls.length);
  }
  expect(tries).toEqual([2, 2, 3, 4, 4, 5, 5]);
  expect(await failures()).toMatchObject([{ text: FAILED }, { text: `${FAILED} It will try again.` }]);
});

it('does not try again on a thermostat that someone has seen to, nor send a failure that is over', async () => {
  const { home, at, comeHome, failures, temperature } = await setBack({ quiet_hours: '07:00-09:00' });
  await comeHome();
  home.set('UTC', { 'climate.hall': { temperature: 19 } });
  await at('08:00');
  await at('12:00');
  expect([home.calls.length, temperature()]).toEqual([1, 19]);
  expect(await failures()).toMatchObject([{ status: 'stale' }]);
});

it('says once that a thermostat cannot be heard when someone returns', async () => {
  const { home, pat, comeHome, settled } = await setBack();
  home.set('UTC', { 'climate.hall': 'unavailable' });
  await comeHome();
  await settled(pat.post('members/Pat/expect_back', { at: '2027-03-01T18:00' }));
  expect((await pat.get('home/log')).entries.filter(({ trouble }: { trouble: boolean }) => trouble)).toMatchObject([
    { sentence: 'Hall cannot be heard, so it is still at its setback.' },
  ]);
});

it('says that switching housekeeping off leaves the setback', async () => {
  const { pat, settled, log } = await setBack();
  await settled(pat.send('PATCH', '', { housekeeping: { enabled: false } }));
  expect(await log()).toContain('Hall was left alone: housekeeping was switched off, so it stays at its setback.');
});

it('names a device in the log that was asked for by its id, also after the answer', async () => {
  const { pat, settled, log } = await setBack();
  await settled(pat.post('calls', { service: 'switch.turn_on', entity: 'switch.tv' }));
  await settled(pat.post('calls/2/confirm'));
  expect(await log()).toContain('Waiting for a yes to switch on Telly.');
});
