// operations.test.ts searches every ordinary answer. Here things go wrong, and the household is read out in every form.
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { TABLE_KINDS } from '../../src/store/table-kinds.ts';
import { BOT_TOKEN } from '../channels/stand-ins/telegram.ts';
import { ACCOUNT } from '../channels/stand-ins/twilio.ts';
import { PASSWORD, PIN } from './passwords.ts';
import { HOME_TOKEN } from './stand-ins.ts';
import { BROKER_PASSWORD, must, newWorld } from './world.ts';

/** What the server must itself present to a service, and so cannot hash. */
const KEPT_WHOLE = /^(Twilio|Telegram|Home Assistant|broker|push|webhook|private_key)|_hash/;

it('tells no secret in an error, a log line, history or an export, and stores its own only as hashes', async () => {
  const world = await newWorld();
  const { server, ours, secrets, secretsIn, telegram, twilio, hook, home } = world;
  const { sam, ana } = ours;
  const seen: string[] = [];
  const see = async (...request: Parameters<typeof sam.open>) => {
    const response = await sam.open(...request);
    seen.push(`${[...response.headers]} ${await response.text()}`);
    return response.status;
  };
  expect(Object.values(secrets).filter((secret) => secretsIn(`<${secret}>`).length === 0)).toEqual([]);

  // Services that quote the secret in their refusal.
  const { code } = await must(sam.post('members/Ana/channels/whatsapp/code'));
  const content = { type: 'text', text: code } as const;
  await server.channels.hear(ours.id, {
    channel: 'whatsapp',
    id: 'SM1',
    address: 'whatsapp:+15550000001',
    label: 'Ana',
    content,
  });
  twilio.mishaps.push(...Array(3).fill({ status: 401, code: 20003 }));
  telegram.refusals.getMe = [{ error_code: 400 }];
  hook.answer.status = 500;
  await see('POST', 'members/Ana/channels/whatsapp/test');
  await see('PUT', 'channels/telegram', { bot_token: BOT_TOKEN });
  await see('POST', `webhooks/${ours.ids.webhook}/test`);
  await see('PUT', 'home_assistant', { url: home.url, token: `${HOME_TOKEN}-old` });
  expect(seen.filter((answer) => /"failed"|_trouble"|"delivered":false/.test(answer))).toHaveLength(4);

  // Secrets in requests that are wrong in some other way.
  const misplaced: Parameters<typeof see>[] = [
    ['PUT', 'channels/telegram', { bot_token: `${BOT_TOKEN} ?` }],
    ['PUT', 'channels/whatsapp', { ...ACCOUNT, account_sid: ACCOUNT.auth_token }],
    ['PUT', 'mqtt', { url: `mqtt://me:${BROKER_PASSWORD}@127.0.0.1:${world.broker.port}` }],
    ['PUT', 'home_assistant', { url: `${home.url.replace('//', `//me:${HOME_TOKEN}@`)}`, token: HOME_TOKEN }],
    ['PUT', 'members/Ana/pin', { pin: `${PIN}x` }],
    ['POST', '/api/v1/session', `{"username": "Ana", "password": "${PASSWORD}"`],
    ['POST', '/api/v1/session', { username: 'Ana', password: [PASSWORD] }],
    ['POST', '/api/v1/session', { username: PASSWORD, password: 'Ana' }],
    ['GET', `/link/${ours.invitation}`],
    ['POST', `/calendar.ics?key=${ours.calendarKey}`],
    ['GET', `/calendar.ics/${ours.calendarKey}`],
  ];
  for (const request of misplaced) expect([request[1], (await see(...request)) >= 400]).toEqual([request[1], true]);

  await must(ana.post('chores/Dishes/claim', { member: 'Ana' }));
  for (const path of ['export', 'history?limit=200', 'history.csv', 'channels', 'webhooks', 'members/Ana/sent'])
    expect([path, await see('GET', path)]).toEqual([path, 200]);
  const stream = (await sam.open('GET', 'events?after=0')).body?.pipeThrough(new TextDecoderStream()).getReader();
  while (!seen.at(-1)?.includes('event: ready')) seen.push((await stream?.read())?.value ?? expect.fail('It ended.'));
  await stream?.cancel();

  const { db } = server.store;
  const tables = await Promise.all(Object.keys(TABLE_KINDS).map((table) => db.selectFrom(table).selectAll().execute()));
  const stored = secretsIn(JSON.stringify(tables));
  expect([stored.includes('Twilio token'), stored.filter((kind) => !KEPT_WHOLE.test(kind))]).toEqual([true, []]);

  // Faults, whose stack traces are logged, while a secret is in the address, the body or a header.
  for (const table of ['calendar_links', 'links', 'accounts', 'channels', 'credentials'])
    await sql.raw(`alter table ${table} rename to lost_${table}`).execute(db);
  expect([
    await see('GET', `/calendar.ics?key=${ours.calendarKey}`),
    await see('POST', '/api/v1/links/read', { secret: ours.invitation }),
    await see('POST', '/api/v1/links/preview_import', '{}', { 'Pitchin-Link': world.setUpLink }),
    await see('POST', '/api/v1/session', { username: 'Ana', password: PASSWORD }),
    await see('GET', 'board', undefined, { Authorization: `Bearer ${ours.invitation}` }),
  ]).toEqual(Array(5).fill(503));
  expect(server.logged.filter((line) => line.includes('"stack"'))).not.toEqual([]);
  expect([...seen, ...server.logged].filter((text) => secretsIn(text).length > 0 || text.includes(code))).toEqual([]);
});
