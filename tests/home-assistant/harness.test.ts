// The other tests here rely on these: above all, that each indirect route really would open the lock.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { withHome } from './support/home.ts';

const { ha, broker, addPhone } = withHome();

test('loopback is the only interface, and no route leads elsewhere', () => {
  const ip = (...args: string[]) => JSON.parse(execFileSync('ip', ['-json', ...args], { encoding: 'utf8' }));
  // Some kernels give every namespace idle tunnel devices, which are down.
  expect(ip('link', 'show', 'up').flatMap(({ ifname }) => ifname ?? [])).toEqual(['lo']);
  const routes = ['-4', '-6'].flatMap((family) => ip(family, 'route', 'show', 'table', 'all'));
  expect(new Set(routes.map(({ dev }) => dev))).toEqual(new Set(['lo']));
  expect(routes.filter(({ dst, gateway }) => dst === 'default' || gateway)).toEqual([]);
});

test('a discovered entity appears, and its automation switches a demo light', async () => {
  const config = { name: 'Bins', unique_id: 'bins', state_topic: 'test/bins' };
  await broker.publish('homeassistant/sensor/bins/config', config, { retain: true });
  await broker.publish('test/bins', 'empty', { retain: true });
  await ha.waitForState('sensor.bins', 'empty');
  await ha.addAutomations({
    triggers: [{ trigger: 'state', entity_id: 'sensor.bins', to: 'full' }],
    actions: [{ action: 'light.turn_off', target: { entity_id: 'light.kitchen_lights' } }],
  });
  await ha.waitForState('light.kitchen_lights', 'on');
  const calls = await ha.record('call_service');
  await broker.publish('test/bins', 'full', { retain: true });
  await ha.waitForState('light.kitchen_lights', 'off');
  expect(calls.map(({ data }) => data.service)).toEqual(['turn_off']);
});

test.each([
  [{ entity_id: ['group.hall'] }, 'lock.front_door'],
  [{ area_id: ['hallway'] }, 'lock.back_door'],
])('%j reaches a light and %s', async (target, lock) => {
  const { referenced_entities } = await ha.send({ type: 'extract_from_target', target, expand_group: true });
  expect(referenced_entities.sort()).toEqual(['light.bed_light', lock]);
});

test.each([
  ['script.turn_on', 'script.open_up'],
  ['scene.turn_on', 'scene.welcome'],
  ['light.turn_off', 'light.porch'],
])('%s on %s unlocks a door', async (action, entity_id) => {
  // Quicker than locking it, which takes the demo two seconds.
  await ha.setState('lock.front_door', 'locked');
  await ha.call(action, { entity_id });
  await ha.waitForState('lock.front_door', 'unlocked');
});

test('a light can be a relay', async () => {
  await ha.call('light.turn_on', { entity_id: 'light.door_relay' });
  await ha.waitForState('input_boolean.relay', 'on');
});

test("a phone gets a notification, and its tap carries its user's id", async () => {
  const user = await ha.addUser('pat');
  const phone = await addPhone('pats_app', user.token);
  const data = { actions: [{ action: 'YES', title: 'Yes' }] };
  await ha.call(`notify.${phone.service}`, { message: 'Hello', data });
  expect(phone.pushes).toMatchObject([{ message: 'Hello', data }]);
  const taps = await ha.record('mobile_app_notification_action');
  await phone.tap('YES');
  await expect.poll(() => taps).toMatchObject([{ data: { action: 'YES' }, context: { user_id: user.id } }]);
});
