import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { receiver } from '../feeds/receiver.ts';
import { CHATS, chore, until, wiredHome } from './home.ts';

it('gives up a message that cannot be read, and sends the one behind it', async () => {
  const home = await wiredHome({ chores: [chore('Dishes', 'Ana'), chore('Bins', 'Ana')] });
  const { telegram, store } = home;
  await home.onTelegram(['Pat']);
  telegram.refusals.sendMessage.push({ error_code: 429 });
  await home.claim('Dishes');
  await sql`update outbox set parcel = '!' where status = 'queued'`.execute(store.db);
  await home.claim('Bins');
  await home.pass(2);

  expect(telegram.sent.map(({ text }) => /Dishes|Bins/.exec(text)?.[0])).toEqual(['Bins']);
  const damaged = store.db.selectFrom('outbox').select('status').where('parcel', '=', '!');
  expect(await damaged.execute()).toEqual([{ status: 'failed' }]);
  expect(home.server().logged.join()).toContain(home.id);
});

it('listens and sends for one household while another’s settings cannot be read', async () => {
  const far = await receiver();
  const home = await wiredHome({ outside: { allowHost: [`127.0.0.1:${far.port}`] } });
  const { db } = home.store;
  await home.onTelegram(['Pat']);
  const other = await home.server().household();
  for (const { sam } of [other, home])
    await sam.post('webhooks', { name: 'Hub', url: far.url, events: ['claim_made'] });
  await home.server().stop();
  await sql`update webhooks set settings = '!', told = 0 where household_id = ${other.id}`.execute(db);
  await sql`insert into connections values (${other.id}, 'mqtt', '!', 'null', 0, null)`.execute(db);
  await sql`insert into channels values (${other.id}, 'telegram', '1', '!', 0, 0, 0, 0, null, null, null)`.execute(db);

  await home.startAgain();
  await home.claim();
  home.telegram.write(CHATS.Pat, 'help');
  await until(() => expect([far.types(), home.telegram.sent.length]).toEqual([['claim_made'], 2]));
  expect(home.server().logged.join()).toContain(other.id);
});
