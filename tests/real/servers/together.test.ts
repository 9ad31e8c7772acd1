// Three servers that are all well, one of them with a clock that is two days ahead.
import { expect, it } from 'vitest';
import { DAY } from '../../../src/engines/time/zone.ts';
import { CHATS, PHONES, PUBLIC_URL } from '../../channels/home.ts';
import { telegramStandIn } from '../../channels/stand-ins/telegram.ts';
import { ACCOUNT, twilioStandIn } from '../../channels/stand-ins/twilio.ts';
import { receiver } from '../../feeds/receiver.ts';
import { clusterOn, type Server, soon, timed } from '../../support/cluster.ts';
import { withPostgres } from '../../support/postgres.ts';
import { lateHouseholds, linkPat, once, TIDY } from './households.ts';

const postgres = withPostgres();
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i));
const CHORES = times(8, (index) => `Chore${index}`);

type Cluster = Awaited<ReturnType<typeof clusterOn>>;
interface Scene extends Cluster {
  servers: Server[];
}

async function racingClaimsHaveOneWinner({ servers, household }: Scene) {
  const home = await household(CHORES.map(once));
  const admins = servers.map((server) => server.as(home));
  for (const chore of CHORES) {
    const race = (action: string) =>
      Promise.all(
        admins.flatMap(({ send }) =>
          ['Ana', 'Ben'].map((member) => send('POST', `chores/${chore}/${action}`, { member })),
        ),
      );
    for (const action of ['claim', 'approve'])
      expect((await race(action)).map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  }
  for (const { get } of admins) expect((await get('members/Ana')).points + (await get('members/Ben')).points).toBe(40);
}

async function noServerStarves({ servers, household }: Scene) {
  const home = await household([TIDY]);
  const tidy = (server: Server, key: string) =>
    server.as(home).must('POST', 'chores/Tidy/complete', { member: 'Ana' }, { 'Idempotency-Key': key });
  await Promise.all(servers.flatMap((server, index) => times(20, (tap) => tidy(server, `${index}-${tap}`))));
  const [first, ...repeats] = await Promise.all(servers.map((server) => tidy(server, 'everywhere')));
  expect(repeats).toEqual([first, first]);
  for (const server of servers) expect((await server.as(home).get('members/Ana')).points).toBe(61);
}

async function eachTimerFiresOnce({ aside, session }: Scene) {
  const [ids, query] = [await lateHouseholds(aside.store, 60), await session()];
  await query('update households set wake_at = $2 where id = any($1)', ids, Date.now() + 1200);
  const fired = () =>
    query(
      `select version::int, (select count(*)::int from history where household_id = id and type = 'share_fell_overdue') as overdue
       from households where id = any($1)`,
      ids,
    );
  await soon(async () => expect(await fired()).toEqual(ids.map(() => ({ version: 2, overdue: 1 }))));
  const [{ latest }] = await query('select max(settled_at) as latest from households');
  expect(Number(latest)).toBeLessThan(Date.now() + DAY);
}

async function liveUpdatesCross({ servers, household, session, aside }: Scene) {
  const [home, query] = [await household([TIDY]), await session()];
  const screens = await Promise.all(servers.map((server) => server.as(home).watch()));
  const shown = (count: number) => () => {
    for (const screen of screens)
      expect(screen.changes().filter(({ type }) => type === 'claim_approved')).toHaveLength(count);
  };
  const tidy = (server: Server) => server.as(home).must('POST', 'chores/Tidy/complete', { member: 'Ana' });
  for (const [index, server] of servers.entries()) {
    await tidy(server);
    await timed('a commit', { 'every screen': shown(index + 1) });
  }

  await home.sam.post('chores/Tidy/complete', { member: 'Ana' });
  await timed('a commit with no hint', { 'every screen': shown(4) });

  const ended = await query(
    `select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'pitchin_lease'`,
  );
  expect(ended).toHaveLength(3);
  await tidy(servers[0]);
  await timed('a commit with every LISTEN cut', { 'every screen': shown(5) });

  const tag = await home.token({ member: 'Ana', scope: 'read_only' });
  const elsewhere = servers[1].as({ ...home, secret: tag.secret });
  const screen = await elsewhere.watch();
  await servers[2].as(home).must('DELETE', `tokens/${tag.id}`);
  expect((await elsewhere.send('GET', 'board')).status).toBe(401);
  await soon(() => expect(screen.isEnded).toBe(true));
  expect(aside.logged).toEqual([]);
}

it('three servers behave as one', async () => {
  let servers: Server[] = [];
  let turn = 0;
  const twilio = await twilioStandIn(Date.now, (url) => url.replace(PUBLIC_URL, servers[turn++ % 3].url));
  const [telegram, far] = [await telegramStandIn(Date.now), await receiver()];
  const cluster = await clusterOn(await postgres.newDatabase(), [
    ...['--twilio-url', twilio.url, '--telegram-url', telegram.url, '--public-url', PUBLIC_URL],
    ...['--allow-host', `127.0.0.1:${far.port}`],
  ]);
  servers = await Promise.all([0, 0, 2 * DAY].map((aheadMs) => cluster.start({ aheadMs })));
  const scene = { ...cluster, servers };

  async function setUpLinksAllWork() {
    for (const { output } of servers) {
      const body = JSON.stringify({ secret: /#\/link\/(\S+)/.exec(output.out)?.[1] });
      expect((await fetch(`${servers[0].url}/api/v1/links/read`, { method: 'POST', body })).status).toBe(200);
    }
  }

  async function messagesGoOnce() {
    const home = await cluster.household(CHORES.map(once));
    const admins = servers.map((server) => server.as(home));
    await linkPat(admins[0], telegram);
    await admins[1].must('POST', 'webhooks', { name: 'Hub', url: far.url, events: ['claim_made'] });
    const { whatsapp } = await admins[2].must('PUT', 'channels/whatsapp', ACCOUNT);
    const form = twilio.receive(PHONES.Ben, (await admins[0].must('POST', 'members/Ben/channels/whatsapp/code')).code);
    await Promise.all(servers.map(() => twilio.post(whatsapp.webhook_url, form)));
    await soon(() => expect(twilio.taken).toHaveLength(1));
    await twilio.report(twilio.taken[0]);

    await Promise.all(CHORES.map((chore, i) => admins[i % 3].must('POST', `chores/${chore}/claim`, { member: 'Ana' })));
    await soon(() => expect([telegram.chat(CHATS.Pat).length, far.got.length]).toEqual([8, 8]));
    // Asked again at the end, by when a repeat has had time to come.
    return async () => {
      expect(
        telegram
          .chat(CHATS.Pat)
          .map(({ text }) => /Chore\d/.exec(text)?.[0])
          .sort(),
      ).toEqual(CHORES);
      const sequences = far.got.map(({ data }) => Number(data.sequence));
      expect([sequences.length, sequences]).toEqual([8, [...new Set(sequences)].sort((a, b) => a - b)]);
      expect(await admins[1].get('members/Ben/sent')).toMatchObject([{ status: 'delivered' }]);
      expect([twilio.taken.length, telegram.state.rivals]).toEqual([1, 0]);
    };
  }

  await setUpLinksAllWork();
  const expectNoRepeats = await messagesGoOnce();
  await racingClaimsHaveOneWinner(scene);
  await noServerStarves(scene);
  await eachTimerFiresOnce(scene);
  await liveUpdatesCross(scene);
  await expectNoRepeats();
  expect(servers.map(({ output }) => output.err)).toEqual(['', '', '']);
});
