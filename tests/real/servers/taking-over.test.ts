// One of three servers fails at the worst moment: while it sends, polls, and holds a household's lock.
import { expect, it, onTestFinished } from 'vitest';
import { CHATS } from '../../channels/home.ts';
import { telegramStandIn } from '../../channels/stand-ins/telegram.ts';
import { receiver } from '../../feeds/receiver.ts';
import { pitchin, scratch } from '../../support/cli.ts';
import { clusterOn, soon, timed } from '../../support/cluster.ts';
import { startPostgres } from '../../support/postgres-server.ts';
import { lateHouseholds, linkPat, once, TIDY } from './households.ts';

async function busyServer() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const databaseUrl = `${postgres.address}/postgres`;
  const [telegram, far] = [await telegramStandIn(Date.now), await receiver()];
  const cluster = await clusterOn(databaseUrl, [
    '--telegram-url',
    telegram.url,
    '--allow-host',
    `127.0.0.1:${far.port}`,
  ]);
  const home = await cluster.household([once('Dishes'), once('Bins'), TIDY]);
  const first = await cluster.start();
  const admin = first.as(home);
  await linkPat(admin, telegram);
  await admin.must('POST', 'webhooks', { name: 'Hub', url: far.url, events: ['claim_made'] });

  telegram.state.isSilent = true;
  far.answer.status = null;
  await admin.must('POST', 'chores/Dishes/claim', { member: 'Ana' });
  await soon(() => expect([telegram.sent.length, far.got.length]).toEqual([1, 1]));
  telegram.state.isSilent = false;
  far.answer.status = 204;
  await admin.must('POST', 'chores/Bins/claim', { member: 'Ana' });

  const others = await Promise.all([cluster.start(), cluster.start()]);
  const elsewhere = others[0].as(home);
  const statuses = async () => (await elsewhere.get('members/Pat/sent')).map(({ status }) => status).reverse();
  // The servers that have just started leave a running one's work alone.
  expect([await statuses(), far.got.length, telegram.state.rivals]).toEqual([['sent', 'queued', 'queued'], 1, 0]);
  return { ...cluster, postgres, databaseUrl, telegram, far, home, first, others, elsewhere, statuses };
}
type Scene = Awaited<ReturnType<typeof busyServer>>;

/** Freezes the first server just as it is given a household's lock. */
async function freezeHoldingALock({ session, household, first }: Scene) {
  const [locked, holder, query] = [await household([TIDY]), await session(), await session()];
  await holder('begin');
  await holder('select from households where id = $1 for update', locked.id);
  const tidy = ['POST', 'chores/Tidy/complete', { member: 'Ana' }] as const;
  const cutOff = first
    .as(locked)
    .send(...tidy)
    .catch(() => undefined);
  await soon(async () => expect(await query('select from pg_locks where not granted')).not.toEqual([]));
  first.freeze();
  await holder('commit');
  return { locked, cutOff, tidy };
}

async function expectTakeOver(scene: Scene, after: string, fail: () => unknown) {
  const { telegram, far, elsewhere, statuses, others } = scene;
  const [[late], query] = [await lateHouseholds(scene.aside.store, 1), await scene.session()];
  const { locked, cutOff, tidy } = await freezeHoldingALock(scene);
  const { polls } = telegram.state;
  await fail();
  await query('update households set wake_at = 0 where id = $1', late);
  const command = others[1].as(locked).send(...tidy);

  await timed(after, {
    'its lock': async () => expect((await command).status).toBe(200),
    timers: async () =>
      expect(await query('select version::int from households where id = $1', late)).toEqual([{ version: 2 }]),
    Telegram: () => expect(telegram.state.polls).toBeGreaterThan(polls),
    outbox: async () => expect(await statuses()).toEqual(['sent', 'unknown', 'sent']),
    webhook: async () => expect(JSON.stringify(await elsewhere.get('webhooks'))).toContain('no_answer'),
  });
  expect(telegram.sent.map(({ text }) => /Dishes|Bins/.exec(text)?.[0])).toEqual(['Dishes', 'Bins']);
  // The unanswered attempt is on record, and the next is like that after any other: later, and under the same id.
  expect(far.got).toHaveLength(1);
  await elsewhere.must('PATCH', `webhooks/${(await elsewhere.get('webhooks'))[0].id}`, { name: 'At once' });
  await soon(() => expect(far.got.map(({ data }) => data.chore)).toEqual(['Dishes', 'Dishes', 'Bins']));
  expect(far.got[1].id).toBe(far.got[0].id);
  return { locked, cutOff };
}

async function expectOneAnswer({ telegram }: Scene, after: string) {
  const before = telegram.sent.length;
  telegram.write(CHATS.Pat, 'help');
  await timed(after, { 'an answer by Telegram': () => expect(telegram.sent.length).toBeGreaterThan(before) });
  await soon(() => expect([telegram.state.updates, telegram.isPolled()]).toEqual([[], true]));
  expect(telegram.sent).toHaveLength(before + 1);
}

it('the others take over from a server that is killed, and carry on after PostgreSQL restarts', async () => {
  const scene = await busyServer();
  const { first, others, home, postgres, telegram } = scene;
  await expectTakeOver(scene, 'SIGKILL', () => first.stop('SIGKILL'));
  expect(others.map(({ output }) => output.err)).toEqual(['', '']);

  const screen = await others[1].as(home).watch();
  await postgres.halt('immediate');
  await postgres.resume();
  const tidy = () =>
    scene.elsewhere.must('POST', 'chores/Tidy/complete', { member: 'Ana' }, { 'Idempotency-Key': 'tap' });
  await timed('PostgreSQL’s restart', {
    'a command': tidy,
    'a screen elsewhere': () => expect(screen.changes().map(({ type }) => type)).toContain('claim_approved'),
  });
  await expectOneAnswer(scene, 'PostgreSQL’s restart');
  expect(telegram.state.rivals).toBe(0);
});

it('the others take over from a server that is frozen, which then comes back and does no harm', async () => {
  const scene = await busyServer();
  const { first, others, home, telegram, far, statuses, databaseUrl } = scene;
  const { locked, cutOff } = await expectTakeOver(scene, 'SIGSTOP', () => {});
  const { rivals } = telegram.state;

  first.thaw();
  expect((await cutOff)?.status).toBe(503);
  expect((await first.as(locked).get('members/Ana')).points).toBe(1);
  const query = await scene.session();
  await soon(async () => expect(await query('select from servers')).toHaveLength(3));
  await expectOneAnswer(scene, 'SIGCONT');
  expect([await statuses(), far.got.length, telegram.state.rivals]).toEqual([
    ['sent', 'unknown', 'sent', 'sent'],
    3,
    rivals,
  ]);
  expect((await first.as(home).get('channels')).telegram.health.failing).toBe(false);

  const flags = ['--database-url', databaseUrl, '--data', scratch()];
  const file = (await pitchin(['backup', ...flags])).out.replace('Backed up to ', '');
  expect((await pitchin(['restore', file, '--all', ...flags])).err).toMatch(/3 servers are using this database/);

  expect(await Promise.all(others.map(({ stop }) => stop('SIGTERM')))).toEqual([0, 0]);
  expect(await query('select from servers')).toHaveLength(1);
  await timed('SIGTERM', { Telegram: () => expect(telegram.isPolled()).toBe(true) });
  // The answer waits in Pat's lane until the send that Telegram never answered has timed out.
  await expectOneAnswer(scene, 'an unanswered send');
});
