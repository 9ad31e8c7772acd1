// One household's story, told in order. Each test starts Pitchin anew on the same data.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { adminOf } from '../../src/managers/accounts/links.ts';
import { newSession } from '../../src/managers/accounts/sessions.ts';
import { prepareImport } from '../../src/managers/transfer.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import { type Archive, ExportFile } from '../../src/schema/household-file.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Store } from '../../src/store/tables.ts';
import { AWKWARD, CHORES, MEMBERS } from '../mqtt/family.ts';
import { berlin, testServer } from '../support/server.ts';
import { eventually } from './support/eventually.ts';
import { withHome } from './support/home.ts';
import type { Json } from './support/socket.ts';

const { ha, broker } = withHome();
const clock = new SimulatedClock(berlin('2027-03-01T08:00'));
let store: Store;
let family: { id: string; headers: Record<string, string> };
beforeAll(async () => {
  store = await openThrowaway();
});
afterAll(() => store.close());

const id = (platform: string, name: string) => `${platform}.pitchin_${family.id.slice(-4)}_${name}`;
const sensor = (name: string) => id('sensor', name);
const press = (name: string) => ha.call('button.press', { entity_id: id('button', name) });
const ours = async () => (await ha.states()).filter(({ entity_id }) => entity_id.includes('.pitchin_'));
const shows = (name: string, state: string, attributes: object = {}) =>
  eventually(async () => expect(await ha.state(sensor(name)), name).toMatchObject({ state, attributes }));
// The demo integration brings one of its own.
const notifications = async () =>
  (await ha.send({ type: 'persistent_notification/get' }))
    .filter(({ title }: Json) => !title.includes('Example'))
    .map(({ message }: Json) => message)
    .sort();
const devices = async () =>
  (await ha.send({ type: 'config/device_registry/list' }))
    .filter(({ identifiers }: Json) => String(identifiers).includes('pitchin_'))
    .map(({ name }: Json) => name)
    .sort();
const allThere = (count?: number) =>
  eventually(async () => {
    const states = await ours();
    expect(states.filter(({ state }) => state === 'unavailable').map(({ entity_id }) => entity_id)).toEqual([]);
    expect(states).toHaveLength(count ?? states.length);
  });
const asText = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** Without `connected`, it does not listen, as if the broker were out of its reach. */
async function pitchin({ connected = true } = {}) {
  if (connected && family) await ha.waitForState(sensor('overdue'), 'unavailable');
  const server = await testServer({ store, clock, outside: connected ? {} : undefined });
  if (!family) {
    const home = await server.household(CHORES, { name: 'The Parkers' }, MEMBERS);
    const { secret } = await home.token({ member: 'Sam', scope: 'full' });
    family = { id: home.id, headers: { Authorization: `Bearer ${secret}` } };
  } else if (connected) await eventually(async () => expect((await ha.state(sensor('overdue')))?.state).toMatch(/\d/));
  const sam = server.client(family.headers, family.id);
  const done = async (...request: Parameters<typeof sam.send>) => {
    const { status, body } = await sam.send(...request);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  };
  const inStep = () =>
    eventually(async () => expect(await ours()).toHaveLength((await sam.get('mqtt')).health.published));
  return { ...server, sam, done, inStep };
}

it('shows a device for the household and each member, with the right states and attributes', async () => {
  const { done, sam, inStep } = await pitchin();
  await done('POST', 'rewards', { name: 'Ice cream', cost: 12 });
  await done('POST', 'goals', { name: 'Four jobs', threshold: 4 });
  await done('POST', 'goals', { name: 'Bronze', metric: 'points', threshold: 3 });
  await done('PUT', 'mqtt', { url: `127.0.0.1:${broker.port}` });

  await shows('ana_dishes', 'pending', {
    friendly_name: 'Ana Dishes',
    status: 'To do',
    due: '2027-03-01T17:00:00.000Z',
    can_claim: true,
    why_not: null,
    streak: 0,
    missed_today: 0,
    last_missed: null,
  });
  await shows('zoe_hoover', 'pending', {
    friendly_name: 'Zoë Hoover',
    turn: 'Ben',
    can_claim: false,
    claim_error: 'not_your_turn',
    why_not: 'It is Ben’s turn.',
  });
  await shows('hoover', 'pending', { turn: 'Ben', next_turn: 'Zoë', open_for: ['Ben'] });
  await shows('due_today', '3', { chores: ['Dishes', 'Bins', AWKWARD] });
  await shows('ana_due_today', '2');
  await shows('ana_balance', '10', { unit_of_measurement: 'points' });
  await shows('ana_goal_four_jobs', '0', { threshold: 4 });
  await shows('ana_reward_ice_cream', 'locked', { missing: 2 });
  await inStep();
  await allThere();
  expect(await devices()).toEqual(['Ana', 'Ben', 'Pat', 'Sam', 'The Parkers', 'Zoë']);
  expect(await ha.state(sensor('pat_balance'))).toBeUndefined();
  expect(await ha.state(id('button', 'ana_approve_dishes'))).toBeUndefined();
  expect((await sam.get('mqtt')).health).toMatchObject({ status: 'connected', trouble: null });
});

it('gets every attribute through to Home Assistant, which drops some by their name', async () => {
  await pitchin();
  const published = await broker.record('homeassistant/sensor/#');
  const states = await broker.record(`pitchin/${family.id}/state/+`);
  await eventually(async () => {
    const sensors = (await ours()).filter(({ entity_id }) => entity_id.startsWith('sensor.'));
    expect(sensors.length).toBeGreaterThan(30);
    for (const { entity_id, state: shown, attributes } of sensors) {
      const config = published.find(({ payload }) => payload.includes(`"${entity_id}"`));
      const { state_topic } = JSON.parse(config?.payload ?? '');
      const { state, ...sent } = JSON.parse(states.findLast(({ topic }) => topic === state_topic)?.payload ?? '');
      expect({ shown, ...attributes }, entity_id).toMatchObject({ shown: String(state ?? 'unknown'), ...sent });
    }
  });
});

it('claims a chore at the press of a button, and approves and redeems once an admin allows it', async () => {
  const { done, sam, at } = await pitchin();
  const changes = await ha.record('state_changed');
  await press('ana_claim_dishes');
  await shows('ana_dishes', 'claimed', { claimed_by: 'Ana', can_approve: true });
  expect((await sam.get('board')).claims).toHaveLength(1);
  await press('ben_claim_bins');
  await shows('ana_bins', 'completed_by_other', { claimed_by: 'Ben', status: 'Done by Ben' });
  await shows('waiting_approvals', '2', { chores: ['Dishes', 'Bins'] });

  await done('PUT', 'mqtt/approver_commands', { allowed: true });
  await ha.waitForState(id('button', 'ana_approve_dishes'), 'unknown');
  await press('ana_approve_dishes');
  await shows('ana_dishes', 'approved', { streak: 1 });
  await shows('ana_balance', '15');
  await shows('ana_rank', 'Bronze');
  await shows('ana_goal_four_jobs', '25', { progress: 1 });
  await press('ana_redeem_ice_cream');
  await shows('ana_reward_ice_cream', 'requested');
  await at('2027-03-01T08:01');
  await press('ana_give_ice_cream');
  await shows('ana_balance', '3');

  // One change for each step, with its attributes, and no spell of being unavailable when the settings changed.
  const steps = changes.filter(({ data }) => data.entity_id === sensor('ana_dishes')).map(({ data }) => data.new_state);
  expect(steps.map(({ state, attributes }) => [state, attributes.status])).toEqual([
    ['claimed', 'Waiting'],
    ['approved', 'Done'],
  ]);
});

it('ships a dashboard of built-in cards, which names only entities that exist', async () => {
  const { sam, inStep } = await pitchin();
  const text = (await sam.get('mqtt/examples')).dashboard;
  const config = parse(text, { version: '1.1' });
  const cards = config.views.flatMap(({ sections }: Json) => sections).flatMap((grid: Json) => [grid, ...grid.cards]);
  expect([...new Set(cards.map(({ type }: Json) => type))].sort()).toEqual(['grid', 'heading', 'tile']);
  expect(cards.map(({ name }: Json) => name)).toContain(AWKWARD);

  await inStep();
  const named = new Set(text.match(/(?<=entity(_id)?: ")[^"]+/g));
  expect(named.size).toBeGreaterThan(40);
  expect((await ours()).map(({ entity_id }) => entity_id)).toEqual(expect.arrayContaining([...named]));
});

it('runs the example automations: for every miss of one midnight, and never again', async () => {
  const first = await pitchin();
  const examples = (await first.sam.get('mqtt/examples')).automations.map(({ yaml }: Json) =>
    parse(yaml, { version: '1.1' }),
  );
  await ha.addAutomations(...examples);

  await first.at('2027-03-01T18:00');
  await shows('ben_overdue', '1', { chores: [AWKWARD] });
  await ha.call('automation.trigger', { entity_id: 'automation.list_what_is_left_at_19_00', skip_condition: false });
  await eventually(async () => expect(await notifications()).toEqual([asText(AWKWARD)]));
  await ha.call('persistent_notification.dismiss_all');

  await first.at('2027-03-02T00:00');
  const misses = [asText(`Ben missed ${AWKWARD}.`), asText(`Zoë missed ${AWKWARD}.`)];
  await eventually(async () => expect(await notifications()).toEqual(misses));
  await shows('zoe_no_7_7_a_b_c_i', 'pending', {
    missed_today: 0,
    missed_week: 1,
    missed_month: 1,
    missed_total: 1,
    missed_streak: 1,
    missed_longest_streak: 1,
    last_missed: '2027-03-01T23:00:00.000Z',
  });

  await first.stop();
  await pitchin();
  await ha.send({ type: 'fire_event', event_type: 'tag_scanned', event_data: { tag_id: 'YOUR_TAG_ID' } });
  await shows('ana_dishes', 'claimed');
  await eventually(async () =>
    expect((await ha.state(id('event', 'answers')))?.attributes).toMatchObject({
      event_type: 'accepted',
      command: 'claim',
    }),
  );
  expect((await ha.state(id('event', 'ana_events')))?.attributes).toMatchObject({
    event_type: 'claim_made',
    chore: 'Dishes',
  });
  expect(await notifications()).toEqual(misses);
});

it('keeps entity ids through renames, and tells apart names that differ by an accent', async () => {
  const { done, sam } = await pitchin();
  await done('PATCH', 'members/Ana', { name: 'Añá' });
  await done('PATCH', 'chores/Dishes', { name: 'Geschirr spülen' });
  await shows('ana_dishes', 'claimed', { friendly_name: 'Añá Geschirr spülen', member: 'Añá' });
  expect((await sam.get('mqtt/examples')).dashboard).toContain(`"${sensor('ana_dishes')}"`);
  await done('POST', 'members', { name: 'Zoe' });
  await shows('zoe_balance_2', '0', { friendly_name: 'Zoe Balance' });
});

it('runs automations that answer at once, with templated commands and buttons', async () => {
  const { done } = await pitchin();
  await done('POST', 'chores', { name: 'Plants', assignees: ['Añá', 'Ben'], due: '2027-03-02T18:00' });
  // A new entity is unavailable until Home Assistant has subscribed to its topics.
  for (const button of ['ana_claim_plants', 'ana_approve_plants'])
    await ha.waitForState(id('button', button), 'unknown');
  await shows('ben_plants', 'pending');
  const on = (event_type: string, action: object) => ({
    alias: event_type,
    mode: 'queued',
    triggers: [{ trigger: 'event.received', target: { entity_id: id('event', 'events') }, options: { event_type } }],
    conditions: "{{ trigger.to_state.attributes.chore == 'Plants' }}",
    actions: [action],
  });
  const docs = readFileSync(new URL('../../docs/entities.md', import.meta.url), 'utf8');
  const [documented] = parse(
    /```yaml\n(actions:.*?)```/s.exec(docs)?.[1]?.replace('HOUSEHOLD', family.id) ?? '',
  ).actions;
  await ha.addAutomations(
    on('claim_made', { action: 'button.press', target: { entity_id: id('button', 'ana_approve_plants') } }),
    on('share_taken_over', { action: 'button.press', target: { entity_id: id('button', 'ana_claim_plants') } }),
    on('share_fell_overdue', documented),
  );
  const answers = await broker.record(`pitchin/${family.id}/answer`);
  await done('POST', 'chores/Plants/takeover', { member: 'Zoë', from: 'Añá' });
  await eventually(() => expect(answers.map(({ payload }) => JSON.parse(payload).code ?? 'ok')).toEqual(['ok', 'ok']));
  await shows('ana_plants', 'approved', { claimed_by: 'Zoë' });

  await done('POST', 'chores/Plants/set_due', { member: 'Ben', due: '2027-03-02T00:01' });
  await clock.advanceTo(berlin('2027-03-02T00:01'));
  await shows('ben_plants', 'pending', { due: '2027-03-02T23:01:00.000Z' });
  await done('DELETE', 'chores/Plants');
});

it('removes what is removed, also while it was not connected, and leaves no trace of points when they are off', async () => {
  const first = await pitchin();
  await first.done('DELETE', 'members/Zoe');
  await ha.waitForState(sensor('zoe_balance_2'), undefined);
  await first.stop();

  const cutOff = await pitchin({ connected: false });
  await cutOff.done('DELETE', 'chores/Hoover');
  await cutOff.done('PATCH', '', { points: false });
  await cutOff.stop();

  const { inStep } = await pitchin();
  await ha.waitForState(sensor('ben_hoover'), undefined);
  await inStep();
  const left = (await ours()).filter(({ entity_id }) => !entity_id.startsWith('event.'));
  expect(JSON.stringify(left)).not.toMatch(/hoover|point|balance|reward|redeem|rank|goal|streak/i);
  expect(await devices()).toEqual(['Añá', 'Ben', 'Pat', 'Sam', 'The Parkers', 'Zoë']);
});

it('catches a restarted Home Assistant up on what it missed, once', async () => {
  const { done, inStep, at } = await pitchin();
  const said = await broker.record('homeassistant/status');
  await ha.stop();
  await eventually(() => expect(said.at(-1)?.payload).toBe('offline'));
  await done('DELETE', 'members/Zoë');
  await at('2027-03-03T00:00');
  await ha.start();

  await eventually(async () =>
    expect(await notifications()).toEqual([asText(`Ben missed ${AWKWARD}, 2 times in a row.`)]),
  );
  await inStep();
  await allThere();
  await shows('ben_no_7_7_a_b_c_i', 'pending', { missed_week: 2 });
  expect(await devices()).toEqual(['Añá', 'Ben', 'Pat', 'Sam', 'The Parkers']);
  await ha.call('persistent_notification.dismiss_all');
});

it('does the same after a broker has restarted and forgotten everything', async () => {
  const { done, sam, inStep, at } = await pitchin();
  await broker.stop();
  await eventually(async () => expect((await sam.get('mqtt')).health.status).toBe('failing'));
  await done('DELETE', 'members/Pat');
  await at('2027-03-04T00:00');
  await broker.start();

  await eventually(async () =>
    expect(await notifications()).toEqual([asText(`Ben missed ${AWKWARD}, 3 times in a row.`)]),
  );
  await inStep();
  await allThere();
  expect(await devices()).toEqual(['Añá', 'Ben', 'Sam', 'The Parkers']);
  await press('ben_claim_no_7_7_a_b_c_i');
  await shows('ben_no_7_7_a_b_c_i', 'claimed');
});

it('keeps its entities when it is restored from an export, and removes those that came after', async () => {
  const old = await pitchin();
  const archive = ExportFile.parse(await old.sam.get('export')).state as Archive;
  await old.inStep();
  const before = (await ours()).map(({ entity_id }) => entity_id).sort();
  await old.done('POST', 'members', { name: 'Later' });
  await ha.waitForState(sensor('later_overdue'), '0');
  await old.stop();

  await store.close();
  store = await openThrowaway();
  const households = householdsOn(store, clock);
  const restored = await prepareImport(households, { archive }, family.id);
  if (!restored.ok) throw new Error('The export was refused');
  await households.create(restored.work);
  const { secret, credential } = newSession(households, family.id, adminOf(restored.work));
  await households.writeAccess([{ write: 'add_credential', credential }]);
  family.headers = { Cookie: `pitchin_session=${secret}` };
  const quiet = await pitchin({ connected: false });
  await quiet.done('PUT', 'mqtt', { url: broker.url });
  await quiet.done('PUT', 'mqtt/approver_commands', { allowed: true });
  await quiet.stop();

  const { sam } = await pitchin();
  await eventually(async () => expect((await ours()).map(({ entity_id }) => entity_id).sort()).toEqual(before));
  await allThere();
  // Dishes has been renamed since.
  expect((await sam.get('mqtt/examples')).dashboard).toContain(`"${sensor('ana_dishes')}"`);
});

it('takes everything away with the connection, having given Home Assistant nothing to complain of', async () => {
  const { done, sam, logged } = await pitchin();
  await done('DELETE', 'mqtt');
  await eventually(async () => expect([await ours(), await devices()]).toEqual([[], []]));
  await eventually(async () => expect((await sam.get('mqtt')).health.status).toBe('not_set_up'));
  expect(logged).toEqual([]);
  const complaints = ha.log
    .split('\n')
    .filter((line) => /WARNING|ERROR/.test(line) && /mqtt|template|pitchin|automation/i.test(line));
  expect(complaints.filter((line) => !/mqtt\.client/.test(line))).toEqual([]);
});
