// The lasting link: opened, watched and opened again for as long as this server holds the household's connection.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../engines/time/zone.ts';
import type { Ears } from '../runtime/listener.ts';
import type { Id } from '../schema/basics.ts';
import type { AboutHome, LinkNotes, LinkSettings } from '../schema/home/connections.ts';
import type { Household } from '../schema/records.ts';
import type { ConnectionRecord } from '../store/connections.ts';
import { readCalendars } from './calendars.ts';
import { callDevice } from './devices.ts';
import { Health } from './health.ts';
import { Housekeeper } from './housekeeper.ts';
import type { Link } from './link.ts';
import { Mirror } from './mirror.ts';
import { hearTaps } from './phones.ts';
import { openLink } from './reach.ts';
import { readAbout } from './registry.ts';
import { LinkDown, troubleOf } from './trouble.ts';

/** Housekeeping also reads them just before it acts. */
const CALENDARS_EVERY = 5 * MINUTE;

export async function listenToHomeAssistant(ears: Ears, record: ConnectionRecord, signal: AbortSignal): Promise<void> {
  const via = record as ConnectionRecord<LinkSettings, LinkNotes>;
  const health = new Health(ears, via);
  let failures = 0;
  while (!signal.aborted) {
    const began = performance.now();
    let link: Link | undefined;
    try {
      if (failures === 0) await health.is('connecting');
      link = await openLink(ears.outside, via.settings, signal);
      await hold(ears, via.household, link, health);
    } catch (error) {
      link?.close();
      if (signal.aborted) return;
      const trouble = troubleOf(error);
      await health.isDown(trouble, error instanceof LinkDown ? error.cause : error);
      // Home Assistant can ban an address that keeps failing to sign in.
      if (trouble === 'bad_token' && via.settings.address) return;
    }
    failures = performance.now() - began > MINUTE ? 1 : failures + 1;
    const wait = Math.min(SECOND * 2 ** (failures - 1), ears.outside.home.timings.retry);
    await sleep(wait, undefined, { signal }).catch(() => {});
  }
}

/** Ends only by throwing what ended the link. */
async function hold(ears: Ears, household: Id, link: Link, health: Health): Promise<never> {
  link.repeat(ears.outside.home.timings.heartbeat, () => link.ping());
  const about = await untilRunning(link, health);
  const housekeeper = await watch(ears, household, link);
  try {
    if (about.admin) await hearTaps(link, (action) => void ears.hearTap(household, action));
    await link.subscribe({ type: 'subscribe_events', event_type: 'core_config_updated' }, () => {
      readAbout(link)
        .then((now) => (link.ended.aborted ? undefined : health.is('connected', now.about)))
        .catch((error: unknown) => link.close(error));
    });
    await housekeeper.heard();
    await health.is('connected', about);
    if (!link.ended.aborted) await once(link.ended, 'abort');
    throw link.ended.reason;
  } finally {
    link.close();
    await housekeeper.stop();
  }
}

async function untilRunning(link: Link, health: Health): Promise<AboutHome> {
  for (;;) {
    const { about, running } = await readAbout(link);
    if (running) return about;
    await health.is('starting', about);
    await link.rest(SECOND);
  }
}

async function watch(ears: Ears, id: Id, link: Link): Promise<Housekeeper> {
  const { households, clock, outside } = ears;
  const current = async (): Promise<Household> => {
    const snapshot = await households.read(id);
    if (!snapshot) throw new LinkDown('not_set_up');
    return snapshot.household;
  };
  const mirror = await Mirror.of(link);
  const readAhead = (household: Household): Promise<void> => readCalendars(link, mirror, household, clock.now());
  await readAhead(await current());
  const latest = await current();
  link.ended.throwIfAborted();

  const housekeeper = new Housekeeper(ears, clock, latest, {
    states: () => mirror.states,
    wiring: () => mirror.wiring,
    catchUp: (household) =>
      link.ping().then(
        () => readAhead(household),
        (error: unknown) => link.close(error),
      ),
    make: (call, allowed) => callDevice({ link, mirror, patience: outside.home.timings.effect }, call, allowed),
  });
  link.ended.addEventListener('abort', () => void housekeeper.stop());
  mirror.onChange(() => housekeeper.hear());
  link.repeat(CALENDARS_EVERY, async () => readAhead(await current()));
  const stopWatching = households.onOthersCommit(id, () => {
    housekeeper.readAgain(current).catch((error: unknown) => link.close(error));
  });
  link.ended.addEventListener('abort', stopWatching);
  return housekeeper;
}
