// What a program outside can see of Pitchin. Freezing records it, and the tests ask again in the same way.
import { createHash } from 'node:crypto';
import { MQTT_COMMANDS, obey } from '../../src/home-assistant/mqtt/commands.ts';
import { eventMessages } from '../../src/home-assistant/mqtt/events.ts';
import { openNotebook } from '../../src/home-assistant/mqtt/notebook.ts';
import { Publisher } from '../../src/home-assistant/mqtt/publisher.ts';
import { findBroker } from '../../src/home-assistant/mqtt/settings.ts';
import { topicsOf } from '../../src/home-assistant/mqtt/topics.ts';
import { english } from '../../src/locales/translate.ts';
import type { Households } from '../../src/managers/work/households.ts';
import { Signal } from '../../src/schema/signals.ts';
import { historyAfter } from '../../src/store/past.ts';
import { findWebhook } from '../../src/store/webhooks.ts';
import { webhookEvent } from '../../src/views/webhooks.ts';
import { pitchin, scratch } from '../support/cli.ts';
import type { testServer } from '../support/server.ts';

export type Server = Awaited<ReturnType<typeof testServer>>;

/** Each request is `WHO PATH`, and `callers` holds the headers with which each of them signs in. */
export async function views(server: Server, callers: Record<string, Record<string, string>>, requests: string[]) {
  const answers: Record<string, { status: number; type?: string; body: unknown }> = {};
  for (const request of requests) {
    const [who, path] = request.split(' ');
    const response = await server.client(callers[who]).open('GET', path);
    const type = response.headers.get('Content-Type')?.split(';')[0];
    answers[request] = { status: response.status, type, body: await bodyOf(response, type) };
  }
  return answers;
}

async function bodyOf(response: Response, type = '') {
  if (type.endsWith('json')) return response.json();
  const bytes = Buffer.from(await response.arrayBuffer());
  if (type === 'text/csv')
    return bytes
      .toString()
      .split('\r\n')
      .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  if (type === 'text/calendar')
    return bytes
      .toString()
      .replaceAll('\r\n ', '')
      .split('\r\n')
      .map((line) => Object.fromEntries([line.split(/:(.*)/, 2)]));
  return { sha256: createHash('sha256').update(bytes).digest('hex') };
}

/** From the help, as a user would learn it. */
export async function commandLine() {
  const help = async (...args: string[]) => (await pitchin([...args, '--help'])).out;
  const flagsIn = (text: string) =>
    Object.fromEntries(
      [...text.replace(/\n {6,}/g, ' ').matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?(.*)/gm)].map(
        ([, short, name, takes, about]) => [
          name,
          {
            short,
            takes_value: Boolean(takes),
            variable: /env: (\w+)/.exec(about)?.[1],
            default: /default: ("[^"]*"|\d+), env/.exec(about)?.[1],
          },
        ],
      ),
    );
  const top = await help();
  const commands: Record<string, object> = { pitchin: { flags: flagsIn(top) } };
  for (const [, name] of top.matchAll(/^ {2}(?!help)([a-z][\w-]*) /gm)) {
    const text = await help(name);
    const given = [...text.split('\n')[0].matchAll(/([<[])(?!options)\w+(\.\.\.)?/g)];
    const needs = given.filter(([, bracket]) => bracket === '<').length;
    commands[name] = { needs, takes: given.map(([, , many]) => (many ? 'many' : 'one')), flags: flagsIn(text) };
  }
  return commands;
}

async function historyOf(households: Households, household: string, upTo: number) {
  const snapshot = await households.read(household);
  if (!snapshot) throw new Error('The household is gone.');
  const history = await historyAfter(households.store, household, 0, upTo);
  const latestOfEachType = [...new Map(history.map((entry) => [entry.signal.type, entry])).values()];
  return { reader: { ...snapshot, language: english }, entries: latestOfEachType };
}

/** All that the publisher would give a broker, the latest event of each type up to `sequence`, and a refused command's answer. */
export async function mqtt(households: Households, household: string, sequence: number) {
  const settings = (await findBroker(households.store, household))?.settings;
  if (!settings) throw new Error('The broker is gone.');
  const post = { households, household, settings };
  const byTopic = (messages: { topic: string; payload: string }[]) =>
    Object.fromEntries(
      messages.map(({ topic, payload }) => [topic, payload[0] === '{' ? JSON.parse(payload) : payload]),
    );
  const retained = {};
  await new Publisher(
    post,
    await openNotebook(post),
    async (sent) => void Object.assign(retained, byTopic(sent)),
  ).show();
  const { reader, entries } = await historyOf(households, household, sequence);
  const events = Object.fromEntries(entries.map((entry) => [entry.signal.type, byTopic(eventMessages(reader, entry))]));
  const topic = topicsOf(household).command;
  const payload = JSON.stringify({ command: 'claim', chore: 'Dishes', member: 'Nobody' });
  const answer = await obey(post, { topic, payload, retain: false }, (error) => {
    throw error;
  });
  return { commands: { [topic]: MQTT_COMMANDS.toSorted() }, answers: byTopic([answer]), retained, events };
}

export async function webhookEvents(households: Households, household: string, id: string, sequence: number) {
  const webhook = await findWebhook(households.store, household, id);
  if (!webhook) throw new Error('The webhook is gone.');
  const { reader, entries } = await historyOf(households, household, sequence);
  return {
    types: Signal.options.map(({ shape }) => shape.type.value).sort(),
    events: Object.fromEntries(entries.map((entry) => [entry.signal.type, webhookEvent(reader, webhook, entry)])),
  };
}

/** The export of what a file makes on a new server. */
export async function imported(file: string, now: number) {
  const data = ['--data', scratch()];
  const { code, err } = await pitchin(['import', file, ...data], { now });
  if (code !== 0) throw new Error(err);
  return JSON.parse((await pitchin(['export', ...data], { now })).out);
}
