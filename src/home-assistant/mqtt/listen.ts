import { setTimeout as sleep } from 'node:timers/promises';
import { dequal } from 'dequal/lite';
import { dropIfLeaving } from '../../managers/home/broker.ts';
import type { Ears } from '../../runtime/listener.ts';
import type { BrokerTrouble, MqttSettings } from '../../schema/home/mqtt.ts';
import type { ConnectionRecord } from '../../store/connections.ts';
import { type Broker, BrokerFailure, openBroker } from './broker.ts';
import type { Post } from './commands.ts';
import type { Message } from './discovery.ts';
import { type Notebook, openNotebook } from './notebook.ts';
import { Publisher } from './publisher.ts';
import { Session } from './session.ts';
import { findBroker } from './settings.ts';
import { topicsOf } from './topics.ts';

const RETRY_MS = { first: 500, longest: 15_000 };
/** How long a broker that has stopped answering may hold up a shutdown. */
const PARTING_MS = 3000;

/** Keeps a household's entities on its broker until told to stop. It never throws. */
export async function listenToMqtt(ears: Ears, via: ConnectionRecord, signal: AbortSignal): Promise<void> {
  const { households, log } = ears;
  const { household } = via;
  const post: Post = { households, household, settings: via.settings as MqttSettings };
  let book: Notebook | undefined;
  let failures = 0;

  const report = async (trouble: BrokerTrouble | null): Promise<void> => {
    failures = trouble ? failures + 1 : 0;
    if (book?.notes.health?.trouble !== trouble) await book?.keep({ health: { trouble, since: households.now() } });
  };

  while (!signal.aborted) {
    try {
      // Read afresh each time: the listener before this one, or another server, may have written since.
      book = await openNotebook(post);
      await hold(ears, post, book, signal, failures > 0, () => report(null));
      return;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof BrokerFailure)) log.error('mqtt.log.failed', { household }, error);
      // If it is the database that has failed, the log is all there is.
      await report(error instanceof BrokerFailure ? error.trouble : 'own_fault').catch(() => {});
    }
    // Two copies of a household would otherwise push each other off twice a second.
    const hasRival = book?.notes.health?.trouble === 'taken_over';
    const wait = hasRival ? RETRY_MS.longest : Math.min(RETRY_MS.first * 2 ** (failures - 1), RETRY_MS.longest);
    await sleep(wait, undefined, { signal }).catch(() => {});
  }
}

async function hold(
  ears: Ears,
  post: Post,
  book: Notebook,
  signal: AbortSignal,
  afterOutage: boolean,
  onWorking: () => Promise<void>,
): Promise<void> {
  const { household, settings } = post;
  const offline = { topic: topicsOf(household).status, payload: 'offline', retain: true };
  // With one name for all servers, the broker itself lets only one be connected.
  const broker = await openBroker(ears.outside, settings, { name: `pitchin_${household}`, will: offline, signal });
  let deadline: NodeJS.Timeout | undefined;
  const hurry = (): void => {
    deadline = setTimeout(() => broker.cut(), PARTING_MS);
  };
  signal.addEventListener('abort', hurry);
  if (signal.aborted) hurry();
  try {
    const publisher = new Publisher(post, book, (messages) => broker.send(messages));
    await new Session(ears, post, broker, publisher).run(signal, afterOutage, onWorking);
    if (signal.aborted) await part(post, broker, publisher, offline);
    await broker.close();
    if (!signal.aborted) await dropIfLeaving(post.households, household);
  } finally {
    signal.removeEventListener('abort', hurry);
    clearTimeout(deadline);
    broker.cut();
  }
}

/** The server is stopping, or the settings have changed and another listener follows. */
async function part(post: Post, broker: Broker, publisher: Publisher, offline: Message): Promise<void> {
  const { households, household, settings } = post;
  const next = (await findBroker(households.store, household))?.settings;
  if (next?.url !== settings.url || next.discovery_prefix !== settings.discovery_prefix) await publisher.withdraw();
  else if (dequal(next, settings) && !settings.leaving) await broker.send([offline]);
}
