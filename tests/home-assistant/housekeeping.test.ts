// Housekeeping and the gate, with Home Assistant's own record of the calls that reached it.
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { callDevice } from '../../src/home-assistant/devices.ts';
import { Link } from '../../src/home-assistant/link.ts';
import { Mirror } from '../../src/home-assistant/mirror.ts';
import { LinkDown } from '../../src/home-assistant/trouble.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { testServer } from '../support/server.ts';
import { eventually } from './support/eventually.ts';
import { withHome } from './support/home.ts';
import { runPitchin } from './support/pitchin.ts';
import type { Json } from './support/socket.ts';

const { ha, broker } = withHome();
const people = ['person.pat', 'person.sam'];
const MINUTE = 60_000;

async function move(name: string, to: string) {
  await ha.setState(`device_tracker.${name}_phone`, to, { source_type: to === 'home' ? 'router' : 'gps' });
  await ha.waitForState(`person.${name}`, to);
}

async function everyoneLeaves() {
  await move('pat', 'not_home');
  await move('sam', 'not_home');
}

/** Each as `service/entity`, from now on. The tests' own are left out by being made before it. */
async function recordCalls() {
  const events = await ha.record('call_service');
  return async () => {
    await ha.send({ type: 'ping' });
    return events.map(({ data }) => `${data.domain}.${data.service}/${data.service_data.entity_id}`);
  };
}

async function connected(outside = {}) {
  const pitchin = await runPitchin(outside);
  await pitchin.connect(ha);
  return pitchin;
}

const attributesOf = async (entity: string) => (await ha.state(entity))?.attributes;

beforeEach(async () => {
  await move('pat', 'home');
  await move('sam', 'home');
  await ha.call('light.turn_on', { entity_id: ['light.bed_light', 'light.kitchen_lights'] });
});

test('everyone leaves and a light goes off, once', async () => {
  const pitchin = await connected();
  await pitchin.keep({ people, lights: ['light.bed_light'] });
  const calls = await recordCalls();
  await move('pat', 'not_home');
  await pitchin.until('home', { house: { status: 'home' } });
  expect(await calls()).toEqual([]);

  await move('sam', 'not_home');
  await pitchin.untilSaid('Done, and checked: switch off Bed Light.');
  expect((await ha.state('light.bed_light'))?.state).toBe('off');
  expect(await calls()).toEqual(['light.turn_off/light.bed_light']);

  // Neither a silent tracker nor a restart begins another absence.
  await ha.call('light.turn_on', { entity_id: 'light.bed_light' });
  const later = await recordCalls();
  await ha.setState('person.sam', 'unavailable', { friendly_name: 'Sam' });
  await pitchin.until('home', { house: { sentence: 'Nothing is heard from Sam, so someone might be in.' } });
  await ha.setState('person.sam', 'not_home');
  await pitchin.stop();
  await pitchin.start();
  await pitchin.until('home', { health: { status: 'connected' }, house: { status: 'kept' } });
  expect(await later()).toEqual([]);
  expect((await ha.state('light.bed_light'))?.state).toBe('on');
  expect(await pitchin.told()).toEqual(['Nobody is home, so Pitchin turned off Bed Light.']);
});

test('thermostats do not move until a yes, and return when someone does', async () => {
  const pitchin = await connected();
  const thermostats = [
    { entity: 'climate.heatpump', setback: 16 },
    { entity: 'climate.hvac', setback: 16, cool_setback: 27 },
    { entity: 'climate.ecobee', setback: 17, cool_setback: 28 },
  ];
  const settings = async () => {
    const [heat, cool, range] = await Promise.all(thermostats.map(({ entity }) => attributesOf(entity)));
    return [heat?.temperature, cool?.temperature, range?.target_temp_low, range?.target_temp_high];
  };
  await pitchin.keep({ people, thermostats });
  const calls = await recordCalls();
  await everyoneLeaves();
  await pitchin.until('home', { house: { status: 'kept' } });
  await pitchin.stop();
  await pitchin.start();
  await pitchin.untilLink('connected');

  const { held_calls: held } = await pitchin.get('board');
  expect(held.map(({ sentence }: Json) => sentence)).toEqual([
    'Nobody is home. Set HeatPump to 16° now, and back again when someone returns?',
    'Nobody is home. Set Hvac to 27° now, and back again when someone returns?',
    'Nobody is home. Set Ecobee to 17–28° now, and back again when someone returns?',
  ]);
  expect(await calls()).toEqual([]);
  expect(await settings()).toEqual([20, 21, 21, 24]);

  for (const { call } of held) await pitchin.must('POST', `calls/${call}/confirm`);
  await expect.poll(settings).toEqual([16, 27, 17, 28]);
  await pitchin.untilSaid('Done, and checked: set Ecobee to 17–28°.');
  expect((await pitchin.send('POST', `calls/${held[0].call}/confirm`)).code).toBe('nothing_held');
  expect((await pitchin.get('home')).setbacks[0].sentence).toBe(
    'HeatPump is set back to 16°, and returns to 20° when someone is home.',
  );

  await ha.call('climate.set_temperature', { entity_id: 'climate.hvac', temperature: 24 });
  await move('pat', 'home');
  await expect.poll(settings).toEqual([20, 24, 21, 24]);
  await pitchin.untilSaid('Hvac was left alone: it was no longer at its setback.');
  expect((await calls()).filter((call) => call.endsWith('heatpump'))).toHaveLength(2);
});

describe('the gate', () => {
  const passed = { number: 1, data: {}, label: '', reason: 'asked', cause: null, at: 0, begun: true } as const;

  async function handsWith(patience: number) {
    const door = { socketUrl: `ws://127.0.0.1:${ha.port}/api/websocket`, token: ha.token };
    const link = await Link.open(door, 30_000, new AbortController().signal);
    onTestFinished(() => link.close());
    return { link, mirror: await Mirror.of(link), patience };
  }

  test('refuses a lock directly, by group, by area and by script', async () => {
    const pitchin = await connected();
    const calls = await recordCalls();
    const attempts = [
      { service: 'lock.unlock', entity: 'lock.front_door' },
      { service: 'homeassistant.turn_off', entity: 'lock.front_door' },
      { service: 'homeassistant.turn_off', entity: 'group.hall' },
      { service: 'homeassistant.turn_off', data: { area_id: 'hallway' } },
      { service: 'light.turn_off', entity: 'light.bed_light', data: { area_id: 'hallway' } },
      { service: 'light.turn_off', entity: 'all' },
      { service: 'script.turn_on', entity: 'script.open_up' },
      { service: 'script.open_up', entity: 'light.bed_light' },
      { service: 'homeassistant.turn_on', entity: 'script.open_up' },
      { service: 'scene.turn_on', entity: 'scene.welcome' },
    ];
    for (const call of attempts) {
      const asked = await pitchin.send('POST', 'calls', call);
      const carried = await pitchin.send('POST', 'rewards', { name: 'Way in', cost: 0, call });
      expect([call, asked.code, carried.code]).toEqual([call, 'forbidden_call', 'forbidden_call']);
    }
    expect((await pitchin.get('home')).held).toEqual([]);
    expect(await calls()).toEqual([]);
    expect((await ha.state('lock.front_door'))?.state).toBe('locked');
  });

  test('asks before a light that could be anything, alone or in a group', async () => {
    const pitchin = await connected();
    const calls = await recordCalls();
    for (const entity of ['light.porch', 'light.stuck', 'light.door_relay', 'light.outside']) {
      const { held } = await pitchin.must('POST', 'calls', { service: 'light.turn_off', entity });
      expect([entity, held]).toEqual([entity, true]);
    }
    expect(await calls()).toEqual([]);
    await pitchin.must('POST', 'calls', { service: 'light.turn_off', entity: 'light.whole_house' });
    await pitchin.untilSaid('Done, and checked: switch off Whole house.');
  });

  test('refuses a yes once the group has gained a lock, or the switch has become one', async () => {
    await ha.call('group.set', { object_id: 'den', entities: ['light.bed_light'] });
    const pitchin = await connected();
    for (const entity of ['group.den', 'switch.decorative_lights'])
      await pitchin.must('POST', 'calls', { service: 'homeassistant.turn_off', entity });
    await ha.call('group.set', { object_id: 'den', add_entities: ['lock.front_door'] });
    await ha.addIntegration('switch_as_x', { entity_id: 'switch.decorative_lights', target_domain: 'lock' });
    const calls = await recordCalls();

    // Whether or not Pitchin has heard by then, the last look before the call has.
    for (const { call } of (await pitchin.get('home')).held) {
      const { code } = await pitchin.send('POST', `calls/${call}/confirm`);
      if (code) expect(code).toBe('forbidden_call');
      else await expect.poll(async () => (await pitchin.said()).at(-1)).toMatch(/its own rules forbid that call/);
    }
    expect(await calls()).toEqual([]);
  });

  test('looks at the home once more before it sends a call, whatever was decided before', async () => {
    const hands = await handsWith(0);
    await ha.addIntegration('switch_as_x', { entity_id: 'switch.door_relay', target_domain: 'valve' });
    const calls = await recordCalls();
    for (const call of [
      { service: 'switch.turn_off', entities: ['switch.door_relay'], confirmed: true },
      { service: 'script.turn_on', entities: ['script.open_up'], confirmed: true },
      { service: 'light.turn_off', entities: ['light.porch'], confirmed: false },
    ])
      expect(await callDevice(hands, { ...passed, ...call }, [])).toMatchObject({ outcome: 'forbidden' });
    expect(await calls()).toEqual([]);
  });

  test('goes on watching a device that is too slow for Home Assistant to answer in time', async () => {
    const hands = await handsWith(30_000);
    const send = hands.link.callService.bind(hands.link);
    hands.link.callService = (call) => {
      void send(call).catch(() => {});
      return Promise.reject(new LinkDown('no_answer'));
    };
    const call = { ...passed, service: 'light.turn_off', entities: ['light.bed_light'], confirmed: false };
    expect(await callDevice(hands, call, [])).toMatchObject({ outcome: 'took_effect' });
  });

  test('says so when a call has no effect, or is refused', async () => {
    const pitchin = await connected({ homeTimings: { effect: 300 } });
    await pitchin.keep({});
    const ask = async (call: object) => {
      const { held, call: number } = await pitchin.must('POST', 'calls', call);
      if (held) await pitchin.must('POST', `calls/${number}/confirm`);
    };
    await ask({ service: 'light.turn_off', entity: 'light.stuck' });
    await pitchin.untilSaid('Pitchin tried to switch off Stuck, but nothing changed.');
    await ask({ service: 'light.turn_off', entity: 'light.long_gone' });
    await pitchin.untilSaid('Pitchin tried to switch off light.long_gone, but nothing changed.');
    await ask({ service: 'climate.set_temperature', entity: 'climate.hvac', data: { temperature: 99 } });
    await expect.poll(async () => (await pitchin.said()).at(-1)).toMatch(/Home Assistant refused: .*99/);
    expect(await pitchin.told()).toContain('Pitchin tried to switch off Stuck, but nothing changed.');
    expect((await pitchin.get('home/log')).entries.filter(({ trouble }: Json) => trouble)).toHaveLength(3);
  });

  test('takes a chore’s call and a reward’s, and runs a script that an admin listed', async () => {
    await ha.call('light.turn_off', { entity_id: 'light.kitchen_lights' });
    const pitchin = await connected();
    const light = { service: 'light.turn_on', entity: 'light.kitchen_lights' };
    await pitchin.must('POST', 'chores', { name: 'Dishes', assignees: ['Ana'], call: light });
    await pitchin.must('POST', 'chores/Dishes/complete', { member: 'Ana' });
    await ha.waitForState('light.kitchen_lights', 'on');

    const plug = { service: 'switch.turn_on', entity: 'switch.ac' };
    await pitchin.must('POST', 'rewards', { name: 'Screen time', cost: 0, call: plug });
    await pitchin.must('POST', 'rewards/Screen time/grant', { member: 'Ana' });
    await pitchin.untilSaid('Waiting for a yes to switch on AC.');
    expect(await pitchin.told()).toContain('Screen time: switch on AC?');
    await pitchin.must('POST', 'rewards/Screen time/grant', { member: 'Ana' });
    const { held } = await pitchin.get('home');
    expect([held.length, (await ha.state('switch.ac'))?.state]).toEqual([1, 'off']);
    await pitchin.must('POST', `calls/${held[0].call}/confirm`);
    await pitchin.untilSaid('Done, and checked: switch on AC.');

    await pitchin.must('PATCH', '', { allowed_actions: ['script.open_up'] });
    const { call } = await pitchin.must('POST', 'calls', { service: 'script.turn_on', entity: 'script.open_up' });
    await pitchin.must('POST', `calls/${call}/confirm`);
    await pitchin.untilSaid('Done, and checked: run Open up.');
  });
});

test('an event that was added during the grace period keeps the lights on until it is past', async () => {
  // Home Assistant's calendar answers for any time, so here the clock can be Pitchin's own.
  const start = Math.floor(Date.now() / MINUTE) * MINUTE;
  const after = (minutes: number) => new Date(start + minutes * MINUTE).toISOString();
  const clock = new SimulatedClock(start);
  const { sam } = await (await testServer({ outside: {}, clock })).household([]);
  const house = async () => (await sam.get('home')).house;
  const calendars = [{ entity: 'calendar.family', matching: 'cleaner' }];
  await sam.send('PATCH', '', { housekeeping: { enabled: true, people, calendars, lights: ['light.bed_light'] } });
  await sam.send('PUT', 'home_assistant', { url: ha.url, token: ha.token });
  await everyoneLeaves();
  await expect.poll(house).toMatchObject({ status: 'grace', until: after(30) });

  for (const [summary, from] of [
    ['Cleaner comes', 60],
    ['Dentist', 100],
  ] as const) {
    const times = { start_date_time: after(from), end_date_time: after(from + 10) };
    await ha.call('calendar.create_event', { entity_id: 'calendar.family', summary, ...times });
  }
  await clock.advanceTo(start + 89 * MINUTE);
  expect(await house()).toMatchObject({ status: 'due_back', until: after(90) });
  expect((await ha.state('light.bed_light'))?.state).toBe('on');
  await clock.advanceTo(start + 90 * MINUTE);
  await ha.waitForState('light.bed_light', 'off');
});

test('the garden is home, and someone who is near and approaching is waited for', async () => {
  const patIsAt = (latitude: number, state: string, in_zones: string[] = []) =>
    ha.setState('device_tracker.pat_phone', state, {
      source_type: 'gps',
      latitude,
      longitude: 13.4,
      gps_accuracy: 5,
      in_zones,
    });
  await ha.addIntegration('proximity', { zone: 'zone.home', tracked_entities: ['person.pat'], tolerance: 1 });
  const pitchin = await connected();
  await patIsAt(52.5205, 'Garden', ['zone.garden', 'zone.home']);
  await ha.waitForState('person.pat', 'Garden');
  await move('sam', 'not_home');
  const [entity, distance] = ['sensor.test_home_pat_direction_of_travel', 'sensor.test_home_pat_distance'];
  const settings = { people, lights: ['light.bed_light'], proximity: [{ entity, distance, within: 5000 }] };
  await pitchin.keep(settings);
  await pitchin.until('home', { house: { status: 'home' } });

  await pitchin.keep({ ...settings, guests: true });
  await patIsAt(52.55, 'not_home');
  await ha.waitForState(entity, 'away_from');
  await patIsAt(52.54, 'not_home');
  await ha.waitForState(entity, 'towards');
  // Once it has connected again, Pitchin has heard that too.
  await pitchin.stop();
  await pitchin.start();
  await pitchin.untilLink('connected');
  await pitchin.keep(settings);
  await pitchin.untilSaid('The house is left as it is for now: someone is on the way home.');
  expect((await ha.state('light.bed_light'))?.state).toBe('on');
  await patIsAt(52.55, 'not_home');
  await ha.waitForState('light.bed_light', 'off');
});

test('a switch or a calendar holds a member’s messages while it is on', async () => {
  const pitchin = await connected();
  await pitchin.must('PATCH', 'members/Ana/inbox', { quiet_hours: null });
  await pitchin.must('POST', 'chores', { name: 'Dishes', assignees: ['Ana'], reset: 'upon_completion' });
  const isHeld = async () => {
    await pitchin.must('POST', 'chores/Dishes/complete', { member: 'Ana' });
    return (await pitchin.get('members/Ana/inbox')).messages[0].hold === 'home_focus';
  };
  await pitchin.must('PATCH', '', { focus_when: { Ana: 'input_boolean.guests' } });
  expect(await isHeld()).toBe(false);
  await ha.call('input_boolean.turn_on', { entity_id: 'input_boolean.guests' });
  await expect.poll(isHeld).toBe(true);
  await ha.call('input_boolean.turn_off', { entity_id: 'input_boolean.guests' });
  await pitchin.until('members/Ana/inbox', {
    messages: expect.not.arrayContaining([expect.objectContaining({ hold: 'home_focus' })]),
  });

  await pitchin.must('PATCH', '', { focus_when: { Ana: 'calendar.family' } });
  const [start_date_time, end_date_time] = [-5, 5].map((minutes) =>
    new Date(Date.now() + minutes * MINUTE).toISOString(),
  );
  await ha.call('calendar.create_event', {
    entity_id: 'calendar.family',
    summary: 'Exam',
    start_date_time,
    end_date_time,
  });
  await expect.poll(isHeld).toBe(true);
});

test('a thermostat that only cools is set higher by its one setback, and returns', async () => {
  const pitchin = await connected();
  const { thermostats } = await pitchin.get('home/entities');
  expect(thermostats).toContainEqual(expect.objectContaining({ name: 'Cooler', heats: false, cools: true }));
  await pitchin.keep({ people, thermostats: [{ entity: 'climate.cooler', setback: 28 }] });
  await everyoneLeaves();
  await pitchin.untilSaid('Waiting for a yes to set Cooler to 28°.');
  await pitchin.must('POST', 'calls/1/confirm');
  await pitchin.untilSaid('Done, and checked: set Cooler to 28°.');
  await move('pat', 'home');
  await pitchin.untilSaid('Done, and checked: set Cooler to 22°.');
});

test('a busy home writes nothing', async () => {
  const pitchin = await connected();
  await ha.setState('sensor.dryer_watts', '900');
  await pitchin.keep({ people, appliances: [{ name: 'Dryer', entity: 'sensor.dryer_watts', above: 5 }] });
  await pitchin.untilSaid('Dryer started.');
  let commits = 0;
  pitchin.households.onCommit(() => {
    commits += 1;
  });
  for (let watts = 901; watts < 950; watts += 1) {
    await ha.setState('sensor.dryer_watts', String(watts));
    await ha.setState(`sensor.other_${watts % 5}`, String(watts));
  }
  await ha.setState('sensor.dryer_watts', '0');
  await pitchin.until('home', { appliances: [{ sentence: expect.stringMatching(/^Quiet/) }] });
  expect(commits).toBe(1);
});

test('a washer’s cycle is reported once, across a restart of either side', async () => {
  const config = { name: 'Washer', unique_id: 'washer', state_topic: 'test/washer' };
  await broker.publish('homeassistant/sensor/washer/config', config, { retain: true });
  const washerIs = async (state: string) => {
    await broker.publish('test/washer', state, { retain: true });
    await ha.waitForState('sensor.washer', state);
  };
  await washerIs('ready');
  const pitchin = await connected();
  await pitchin.must('POST', 'chores', { name: 'Hang it up', assignees: ['Ana'] });
  const watched = { entity: 'sensor.washer', running: ['run'], finished: ['finished'], min_run: '0m' };
  await pitchin.keep({ appliances: [{ name: 'Washer', ...watched, chore: 'Hang it up' }] });
  const reports = async () => (await pitchin.said()).filter((line) => line.startsWith('Washer finished')).length;

  await washerIs('run');
  await pitchin.until('home', { appliances: [{ running: true }] });
  await ha.stop();
  await pitchin.untilLink('down');
  await pitchin.until('home', { appliances: [{ running: false, sentence: 'Not heard from.' }] });
  await pitchin.must('POST', 'chores', { name: 'Works meanwhile', assignees: ['Ana'] });
  // Pitchin also starts while Home Assistant is down, and the cycle ends unseen.
  await pitchin.stop();
  await pitchin.start();
  await pitchin.untilLink('down', 'no_connection');
  await broker.publish('test/washer', 'finished', { retain: true });
  await ha.start();
  await expect.poll(reports).toBe(1);
  expect(await pitchin.told()).toEqual(['Washer has finished. Next: Hang it up.']);
  expect(JSON.stringify(await pitchin.get('history?chore=Hang it up&detail=all'))).toContain('"due_set"');

  await pitchin.stop();
  await pitchin.start();
  await pitchin.untilLink('connected');
  await washerIs('run');
  await eventually(async () => expect((await pitchin.said()).at(-1)).toBe('Washer started.'));
  expect(await reports()).toBe(1);

  await pitchin.stop();
  await washerIs('finished');
  await pitchin.start();
  await pitchin.untilLink('connected');
  expect(await reports()).toBe(2);
});
