// What `npm run freeze` writes. It names the folder.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { openApiDocument } from '../../../src/api/openapi.ts';
import { english } from '../../../src/locales/translate.ts';
import { MIGRATIONS } from '../../../src/store/migrations.ts';
import { openStore } from '../../../src/store/open.ts';
import type { Store } from '../../../src/store/tables.ts';
import { pitchin, scratch } from '../../support/cli.ts';
import type { Json } from '../api-breaks.ts';
import { commandLine, imported, mqtt, views, webhookEvents } from '../surfaces.ts';
import { live } from './life.ts';

/** A stream never ends, the export and the feed are recorded apart, and the rest need the home, a PIN or no database. */
const NOT_RECORDED =
  /\/(events|export|phones|home\/entities|backups|template|starters|sign_on|wall\/photos\/.*|calendar\.ics)$/;
const QUERIES: Record<string, string> = {
  forgive: 'from=2027-03-07&until=2027-03-08',
  history: 'detail=all&limit=200',
};

/** Every view in the document, so that a new one cannot be forgotten. */
function viewsIn({ paths }: Json, params: Record<string, string>) {
  return Object.keys(paths)
    .filter((path) => paths[path].get && !NOT_RECORDED.test(path))
    .map((path) => {
      const query = QUERIES[path.split('/').pop() ?? ''];
      const filled = path.replace(/\{(\w+)\}/g, (_, name) => params[name]);
      return `${path.startsWith('/api/v1/wall') ? 'tablet' : 'admin'} ${filled}${query ? `?${query}` : ''}`;
    });
}

async function emptyTables({ db }: Store) {
  const empty: string[] = [];
  for (const { name } of await db.introspection.getTables())
    if (
      !(await db
        .selectFrom(name as 'households')
        .selectAll()
        .limit(1)
        .executeTakeFirst())
    )
      empty.push(name);
  return empty;
}

it('freezes this version, with something in every table and an answer from every view', async () => {
  const folder = process.env.PITCHIN_FREEZE_INTO ?? scratch();
  const write = (name: string, content: unknown) =>
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(content, null, 1)}\n`);
  const data = scratch();
  const store = await openStore({ folder: data, access: 'owner', create: true });
  const { server, params, ...about } = await live(store);
  const { households, clock } = server;
  const { household, callers } = about;
  const now = clock.now();
  const sequence = (await households.read(household))?.household.sequence ?? 0;
  const document = openApiDocument(english, undefined);

  write('mqtt', await mqtt(households, household, sequence));
  write('webhooks', await webhookEvents(households, household, about.webhook.id, sequence));
  const home = `/api/v1/households/${household}`;
  const answered = await views(server, callers, [
    ...viewsIn(document, params),
    ...['approver', 'member', 'token'].map((who) => `${who} /api/v1/session`),
    `member ${home}/chat`,
    `nobody ${about.feed}`,
  ]);
  expect.soft(Object.keys(answered).filter((request) => answered[request].status !== 200)).toEqual([]);
  const refused = await views(server, callers, [
    `nobody ${home}/board`,
    `member ${home}/tokens`,
    `admin ${home}/chores/none`,
    `admin ${home}/history?limit=0`,
  ]);
  expect.soft(Object.values(refused).map(({ status }) => status)).toEqual([401, 403, 404, 422]);
  write('views', { ...answered, ...refused });

  expect.soft(await emptyTables(store), 'tables that life.ts must fill').toEqual([]);
  expect.soft(server.logged).toEqual([]);
  await store.backUp(join(folder, 'pitchin.db'));
  writeFileSync(join(folder, 'export.json'), `${(await pitchin(['export', '--data', data], { now })).out}\n`);

  const file = join(folder, 'household.yaml');
  copyFileSync(join(import.meta.dirname, 'household.yaml'), file);
  const { id: _id, state: _state, ...readable } = await imported(file, now);
  write('household', readable);
  write('openapi', document);
  write('cli', await commandLine());
  write('migrations', MIGRATIONS);
  write('release', { version: manifest.version, now, sequence, ...about });
});
