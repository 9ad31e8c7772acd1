// The second promise: what a release stored opens whole, and goes on living. It runs on both databases.
import { expect, onTestFinished } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { openStore, type StorePlace } from '../../src/store/open.ts';
import { findWebhook } from '../../src/store/webhooks.ts';
import { PUBLIC_URL } from '../channels/home.ts';
import { pitchin } from '../support/cli.ts';
import { testServer } from '../support/server.ts';
import { type Leeway, lost } from './lost.ts';
import type { Release } from './release.ts';
import { mqtt, type Server, views, webhookEvents } from './surfaces.ts';

const OF_THE_MOMENT = /\/(request_id|sw_version)$/;

/** Its channels are not started, so the addresses in the database are never called. */
export async function serverOn(release: Release, place: StorePlace) {
  const store = await openStore({ ...place, access: 'owner', create: false });
  onTestFinished(() => store.close());
  return testServer({ store, clock: new SimulatedClock(release.now), publicUrl: PUBLIC_URL });
}

/** `changed` matches what the way in has changed on purpose. */
export async function lostBy(server: Server, release: Release, changed?: RegExp) {
  const { household, sequence, callers, read, isWording } = release;
  const free = changed ? new RegExp(`${OF_THE_MOMENT.source}|${changed.source}`) : OF_THE_MOMENT;
  const leeway: Leeway = { isWording, free };
  const today = {
    export: await server.client(callers.admin, household).get('export'),
    views: await views(server, callers, Object.keys(read('views'))),
    mqtt: await mqtt(server.households, household, sequence),
    webhooks: await webhookEvents(server.households, household, release.webhook.id, sequence),
  };
  return Object.entries(today).flatMap(([name, found]) => lost(read(name), found, leeway, name));
}

export async function expectSecretsToWork(server: Server, release: Release) {
  const { household, callers, sign_in, pin, invitation, webhook } = release;
  const status = async (who: string, path: string, body: object) =>
    (await server.client(callers[who], household).post(path, body)).status;
  expect({
    password: await status('nobody', '/api/v1/session', sign_in),
    wrongPassword: await status('nobody', '/api/v1/session', { ...sign_in, password: 'not the password' }),
    pin: await status('tablet', '/api/v1/wall/unlock', pin),
    invitation: await status('nobody', '/api/v1/links/read', { secret: invitation }),
    readOnlyToken: await status('token', 'members/Ana/adjust', { points: 1 }),
    webhook: (await findWebhook(server.store, household, webhook.id))?.settings.secret,
  }).toEqual({
    password: 200,
    wrongPassword: 401,
    pin: 200,
    invitation: 200,
    readOnlyToken: 403,
    webhook: webhook.secret,
  });
}

export async function expectToLiveOn(server: Server, release: Release) {
  const { household, callers, claim, now } = release;
  const [member, approver] = [server.client(callers.member, household), server.client(callers.approver, household)];
  const points = async () => (await member.get('members/Ana')).points;
  const before = await points();

  const again = await member.post(claim.path, claim.body, { 'Idempotency-Key': claim.key });
  expect(again.body).toMatchObject(claim.receipt);
  const approve = () => approver.post('chores/Dishes/approve', { member: 'Ana', claim: claim.receipt.claim });
  expect([(await approve()).status, (await approve()).status]).toEqual([200, 409]);
  // Five points, times the multiplier of a goal that was won before the upgrade.
  expect(await points()).toBeCloseTo(before + 5.5);

  await server.clock.advanceTo(now + 7 * DAY);
  const { entries } = await approver.get('history?detail=all&limit=200');
  const missed = entries.filter(({ type, sequence }) => type === 'chore_missed' && sequence > release.sequence);
  expect(missed.length).toBeGreaterThanOrEqual(7);
  expect((await approver.post('chores/Dishes/complete', { member: 'Ana' })).status).toBe(200);
  expect(server.logged).toEqual([]);
}

export async function restoreInto({ folder, databaseUrl = '' }: StorePlace, release: Release) {
  const args = ['restore', release.file('pitchin.db'), '--all', '--data', folder, '--database-url', databaseUrl];
  expect(await pitchin(args, { now: release.now })).toMatchObject({ code: 0, err: '' });
}
