import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { brokerUrl } from '../../src/home-assistant/mqtt/broker.ts';
import { retainedMessages } from '../../src/home-assistant/mqtt/discovery.ts';
import { wantedEntities } from '../../src/home-assistant/mqtt/entities.ts';
import type { Entity, Sensor } from '../../src/home-assistant/mqtt/entity.ts';
import { EMPTY_REGISTER, register } from '../../src/home-assistant/mqtt/entity-ids.ts';
import { ATTRIBUTES, eventMessages } from '../../src/home-assistant/mqtt/events.ts';
import { readerOfMisses } from '../../src/home-assistant/mqtt/misses.ts';
import { sceneOf } from '../../src/home-assistant/mqtt/scene.ts';
import { english } from '../../src/locales/translate.ts';
import { Signal } from '../../src/schema/signals.ts';
import { historyAfter } from '../../src/store/past.ts';
import { testServer } from '../support/server.ts';
import { AWKWARD, CHORES, MEMBERS } from './family.ts';

async function family(settings = {}) {
  const server = await testServer();
  const home = await server.household(CHORES, settings, MEMBERS);
  const read = readerOfMisses(server.households, home.id);
  async function look() {
    const snapshot = await read();
    if (!snapshot) throw new Error('No household');
    const reader = { ...snapshot, language: english };
    const entities = wantedEntities(sceneOf(reader, snapshot.misses, true));
    const { shown } = register(home.id, EMPTY_REGISTER, entities);
    const history = await historyAfter(server.store, home.id, 0, 1000);
    return {
      entities,
      of: (device: string, name: string) => entities.find((one) => one.device.name === device && one.name === name),
      retained: retainedMessages({ household: home.id, prefix: 'homeassistant' }, english, entities, shown),
      events: history.flatMap((entry) => eventMessages(reader, entry)),
    };
  }
  return { ...server, ...home, look };
}

describe('entities', () => {
  it('go when a chore is archived, and come back with it', async () => {
    const home = await family();
    const dishes = (await home.sam.get('chores/Dishes')).id;
    const keys = async () => (await home.look()).entities.map(({ key }) => key).filter((key) => key.includes(dishes));
    const before = await keys();
    expect(before).not.toEqual([]);
    await home.sam.send('PATCH', 'chores/Dishes', { archived: true });
    expect(await keys()).toEqual([]);
    await home.sam.send('PATCH', 'chores/Dishes', { archived: false });
    expect(await keys()).toEqual(before);
  });

  it('keep the topics and payloads that automations rely on', async () => {
    const home = await family();
    const [h, ana, dishes] = [home.id, home.idOf('Ana'), (await home.sam.get('chores/Dishes')).id];
    await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
    const { retained, events } = await home.look();
    const at = (topic: string) =>
      JSON.parse([...retained, ...events].findLast((one) => one.topic === topic)?.payload ?? '');
    const claim = (await home.sam.get('board')).claims[0].id;

    expect(at(`homeassistant/button/pitchin_${h}/approve_${ana}_${dishes}/config`)).toMatchObject({
      unique_id: `pitchin_${h}_approve_${ana}_${dishes}`,
      default_entity_id: `button.pitchin_${h.slice(-4)}_ana_approve_dishes`,
      availability_topic: `pitchin/${h}/status`,
      command_topic: `pitchin/${h}/press/approve_${ana}_${dishes}`,
      payload_press: JSON.stringify({ command: 'approve', chore: dishes, member: ana, claim }),
      device: { identifiers: [`pitchin_${h}_${ana}`], name: 'Ana' },
    });
    const who = { member: 'Ana', member_id: ana, chore: 'Dishes', chore_id: dishes, round: 1 };
    expect(at(`pitchin/${h}/state/share_${ana}_${dishes}`)).toEqual({
      ...{ state: 'claimed', kind: 'share', status: 'Waiting', ...who, due: '2027-03-01T17:00:00.000Z' },
      ...{ open: false, today: true, can_claim: false, claim_error: 'pending_claim', can_approve: true },
      ...{ why_not: 'This is already waiting to be checked.', claimed_by: 'Ana', turn: null },
      ...{ taken_by: null, taker_can_claim: false },
      ...{ missed_today: 0, missed_week: 0, missed_month: 0, missed_year: 0, missed_total: 0, last_missed: null },
      ...{ last_completed: null, points: 5, streak: 0, missed_streak: 0, missed_longest_streak: 0 },
    });
    expect(at(`pitchin/${h}/event/events_${ana}`)).toEqual({
      ...{ event_type: 'claim_made', sequence: expect.any(Number), at: '2027-03-01T07:00:00.000Z' },
      ...{ message: 'Ana ticked off Dishes.', ...who, by: 'Ana', by_id: ana, owner: 'Ana', owner_id: ana },
      ...{ claim, day: '2027-03-01', on_time: true, minutes_late: 0, waits: true },
    });
  });

  it('have no state or attribute that the docs do not name', async () => {
    const home = await family();
    await home.sam.post('rewards', { name: 'Hug', cost: 1 });
    await home.sam.post('goals', { name: 'First', threshold: 1 });
    await home.sam.post('goals', { name: 'Bronze', metric: 'points', threshold: 3 });
    const docs = readFileSync(new URL('../../docs/entities.md', import.meta.url), 'utf8');
    const sensors = (await home.look()).entities.filter((one) => one.platform === 'sensor');
    expect(new Set(sensors.map(({ attributes }) => attributes.kind)).size).toBe(9);
    const words = sensors.flatMap(({ options = [], attributes }) => [...options, ...Object.keys(attributes)]);
    const section = docs.slice(docs.indexOf('## Sensors'), docs.indexOf('## Buttons'));
    expect([...new Set(words)].filter((word) => !section.includes(`\`${word.replace(/_id$/, '')}\``))).toEqual([]);
  });

  it('give their events just the attributes of the table in the docs', () => {
    const docs = readFileSync(new URL('../../docs/entities.md', import.meta.url), 'utf8');
    const [table] = docs.slice(docs.indexOf('| About | Attributes |')).split('\n\n');
    expect([...table.matchAll(/`(\w+)`/g)].map(([, name]) => name).sort()).toEqual(ATTRIBUTES.toSorted());
  });

  it('declare every signal, and each event on the entity that gets it', async () => {
    const home = await family({ missed_penalty: 1 });
    await home.ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' });
    await home.ben.post('chores/Dishes/claim', { member: 'Ben' });
    await home.pat.post('chores/Dishes/approve', { member: 'Ben' });
    await home.at('2027-03-08T08:00');
    const { entities, events, of } = await home.look();
    expect(of('Home', 'Events')).toMatchObject({ types: Signal.options.map(({ shape }) => shape.type.value) });
    const declared = new Map(entities.flatMap((one) => (one.platform === 'event' ? [[one.topic, one.types]] : [])));
    expect(events.length).toBeGreaterThan(50);
    for (const { topic, payload } of events) expect(declared.get(topic)).toContain(JSON.parse(payload).event_type);
  });

  it('count a share that was taken over as its taker’s', async () => {
    const home = await family();
    await home.ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' });
    const { of } = await home.look();
    expect(of('Ana', 'Dishes')).toMatchObject({
      attributes: { taken_by: 'Ben', claim_error: 'taken_over', status: 'Taken over by Ben' },
    });
    expect(of('Ana', 'Due today')).toMatchObject({ state: 1, attributes: { chores: ['Bins'] } });
    expect(of('Ben', 'Due today')).toMatchObject({ state: 3 });
  });

  it('do not call it to do when it cannot be claimed', async () => {
    const home = await family();
    const status = async (device: string, chore: string) =>
      ((await home.look()).of(device, chore) as Sensor).attributes.status;
    const window = { claim_window_hours: 2, late_claims: false, overdue: 'clear_and_mark_missed' };
    expect((await home.sam.send('PATCH', 'chores/Dishes', window)).status).toBe(200);
    expect(await status('Ana', 'Dishes')).toBe('Not open yet');
    await home.at('2027-03-01T16:00');
    expect([await status('Ana', 'Dishes'), await status('Home', 'Dishes')]).toEqual(['To do', 'To do']);
    await home.at('2027-03-01T18:00');
    expect(await status('Ana', 'Dishes')).toBe('Too late');

    await home.sam.post('chores', {
      name: 'Parcel',
      assignees: ['Ben'],
      due: '2027-03-01T19:00',
      repeat: 'FREQ=DAILY',
    });
    await home.pat.post('members/Ben/pause', { until: '2027-03-01T20:00' });
    await home.at('2027-03-01T20:00');
    expect([await status('Ben', 'Parcel'), await status('Home', 'Parcel')]).toEqual(['Nothing to do', 'Nothing to do']);
  });

  it('count misses by the day on which they were due', async () => {
    const home = await family();
    const missed = async () => (await home.look()).of('Ben', AWKWARD);
    await home.pat.post(`chores/${encodeURIComponent(AWKWARD)}/skip`, { member: 'Ben', mark_as_missed: true });
    expect(await missed()).toMatchObject({ attributes: { missed_today: 1, missed_week: 1, missed_total: 1 } });
    await home.at('2027-03-09T08:00');
    expect(await missed()).toMatchObject({ attributes: { missed_today: 0, missed_week: 1, missed_month: 8 } });
    await home.at('2027-04-01T08:00');
    expect(await missed()).toMatchObject({ attributes: { missed_month: 0, missed_year: 31, missed_total: 31 } });
  });

  it.each([
    { off: 'the household', path: '', change: { points: false }, whose: () => '' },
    { off: 'one member', path: 'members/Ana', change: { uses_points: false }, whose: (ana: string) => ana },
  ])('show no trace of points when they are off for $off', async ({ path, change, whose }) => {
    const home = await family();
    await home.sam.post('rewards', { name: 'Hug', cost: 1 });
    await home.sam.post('goals', { name: 'First', threshold: 1, prize: { points: 2 } });
    await home.sam.post('goals', { name: 'Bronze', metric: 'points', threshold: 3 });
    await home.pat.post('chores/Dishes/complete', { member: 'Ana' });
    await home.ana.post('rewards/Hug/redeem', { member: 'Ana' });
    const traces = async () => {
      const { retained, events } = await home.look();
      const said = [...retained, ...events].map(({ topic, payload }) => topic + payload);
      return said.filter(
        (text) => text.includes(whose(home.idOf('Ana'))) && /point|reward|goal|rank|streak|penalty|hug/i.test(text),
      );
    };
    expect((await traces()).length).toBeGreaterThan(10);
    await home.sam.send('PATCH', path, change);
    expect(await traces()).toEqual([]);
  });
});

describe('entity ids', () => {
  const named = (name: string, key: string) =>
    ({ platform: 'sensor', key, name, device: { member: null, name: 'Home' } }) as Entity;
  const idsOf = (entities: Entity[], before = EMPTY_REGISTER) =>
    Object.values(register('h0me', before, entities).shown).map(({ id }) => id.replace('sensor.pitchin_h0me_', ''));

  it('are readable', () => {
    const names = ['Größe prüfen', 'Zoë’s room', "Zoe's room", 'Łóżko', '洗碗'];
    expect(idsOf(names.map((name, index) => named(name, `chore_abc${index}`)))).toEqual([
      ...['grosse_prufen', 'zoes_room', 'zoes_room_2', 'lozko', 'abc4'],
    ]);
  });

  it('are valid and distinct, whatever the names', () => {
    const name = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 80 }), fc.constantFrom('a', 'a 2', 'A_2', '_a_'));
    const check = fc.property(fc.array(name), (names) => {
      const ids = idsOf(names.map((one, index) => named(one, `chore_${index}`)));
      expect(new Set(ids).size).toBe(names.length);
      for (const id of ids) expect(id).toMatch(/^[a-z0-9]+(_[a-z0-9]+)*$/);
    });
    fc.assert(check, { seed: 5 });
  });

  it('stay through a rename, and stay taken while Home Assistant may still have a removed one', () => {
    const first = register('h0me', EMPTY_REGISTER, [named('Bins', 'a')]);
    expect(idsOf([named('Rubbish', 'a'), named('Bins', 'b')], first)).toEqual(['bins', 'bins_2']);
    const removed = register('h0me', first, []);
    expect(idsOf([named('Bins', 'b'), named('Rubbish', 'a')], removed)).toEqual(['bins_2', 'bins']);
  });
});

describe('the examples', () => {
  it('keep names as text, and out of every template', async () => {
    const home = await family({ name: 'no' });
    await home.sam.send('PATCH', 'members/Ana', { name: '{{ 1:30 }}' });
    const { dashboard, automations } = await home.sam.get('mqtt/examples');
    const config = parse(dashboard, { version: '1.1' });
    expect([config.title, config.views[0].sections[1].cards[0].heading]).toEqual(['no', '{{ 1:30 }}']);
    expect(automations).toHaveLength(3);
    expect(JSON.stringify(automations)).not.toMatch(/1:30|7 \* 7/);
  });

  it('let a tap claim a done chore only if it can be done again', async () => {
    const home = await family();
    await home.sam.post('chores', { name: 'Water', assignees: ['Ana'], reset: 'at_midnight_multi' });
    const { cards } = parse((await home.sam.get('mqtt/examples')).dashboard).views[0].sections[1];
    const claiming = (chore: string) =>
      cards.filter(({ name, tap_action }: Record<string, unknown>) => name === chore && tap_action).length;
    expect([claiming('Dishes'), claiming('Water')]).toEqual([2, 4]);
  });

  it('say nothing of points or approvals to flatmates', async () => {
    const home = await family({ points: false, approvals: false });
    expect(JSON.stringify(await home.sam.get('mqtt/examples'))).not.toMatch(/point|reward|approval/i);
  });
});

it.each([
  ['Broker.local', 'mqtt://broker.local:1883'],
  ['10.0.0.2:1884', 'mqtt://10.0.0.2:1884'],
  ['mqtts://broker.example/', 'mqtts://broker.example:8883'],
  ['[fd00::1]', 'mqtt://[fd00::1]:1883'],
  ...['http://a', 'mqtt://u:p@a', 'a/b', 'a b', 'a:99999', 'mqtt://'].map((text) => [text, undefined]),
])('the address %s is read as %s', (written, url) => {
  expect(brokerUrl(written ?? '')).toBe(url);
});
