import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozenReleases } from '../releases/release.ts';
import { expectSecretsToWork, expectToLiveOn, lostBy, restoreInto, serverOn } from '../releases/stored.ts';
import { livedIn } from '../store/migrations.ts';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';
import { withPostgres } from '../support/postgres.ts';
import { serving } from '../support/serving.ts';

const postgres = withPostgres();

it('carries a household from SQLite to PostgreSQL and back', async () => {
  const folder = scratch();
  const archive = await livedIn({ folder });
  const clock = { now: archive.household.settled_at };
  const exported = await pitchin(['export', '--data', folder], clock);
  const database = ['--database-url', await postgres.newDatabase()];

  const imported = await pitchin(['import', scratchFile('home.json', exported.out), ...database], clock);
  expect(imported).toMatchObject({ code: 0, err: '' });
  const again = JSON.parse((await pitchin(['export', ...database], clock)).out);
  expect(again.state).toEqual({ ...archive, household: { ...archive.household, id: again.id } });

  const back = ['--data', scratch()];
  await pitchin(['import', scratchFile('again.json', JSON.stringify(again)), ...back], clock);
  expect(JSON.parse((await pitchin(['export', ...back], clock)).out)).toEqual(JSON.parse(exported.out));
});

it.each(frozenReleases())('restores the database of release $version whole, and lives on', async (release) => {
  const place = { folder: scratch(), databaseUrl: await postgres.newSchema() };
  await restoreInto(place, release);
  const server = await serverOn(release, place);
  // A restore adds a line to history, and drops the outbox so that nothing is sent twice.
  const changed =
    /(household|board\/body)\/sequence$|\/SEQUENCE$|\/sent\/body$|\/health\/(sent|queued)$|\/messages\/\d+\/why$/;
  expect(await lostBy(server, release, changed)).toEqual([]);
  await expectSecretsToWork(server, release);
  await expectToLiveOn(server, release);
});

it('serves from PostgreSQL, and has lost nothing after SIGKILL', async () => {
  const folder = scratch();
  const flags = ['--data', folder, '--database-url', await postgres.newDatabase()];
  let server = await serving('bin/pitchin.js', flags);
  let cookie = '';
  const call = async (path: string, body?: object) => {
    const headers = { cookie, 'content-type': 'application/json' };
    const method = body ? 'POST' : 'GET';
    const response = await fetch(`${server.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    cookie ||= response.headers.get('set-cookie')?.split(';')[0] ?? '';
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return JSON.parse(text);
  };

  const signIn = { secret: /#\/link\/(\S+)/.exec(server.output)?.[1], username: 'pat', password: 'correct horse' };
  const home = { kind: 'family', name: 'Home', time_zone: 'UTC', admin: { name: 'Pat' }, members: [], starters: [] };
  const { household, member } = await call('/links/set_up', { ...signIn, ...home });
  const { chore } = await call(`/households/${household}/chores`, { name: 'Bins', points: 2.5, assignees: [member] });
  await call(`/households/${household}/chores/${chore}/complete`, { member });
  await server.stop('SIGKILL');

  server = await serving('bin/pitchin.js', flags);
  expect(await call(`/households/${household}/members`)).toMatchObject([{ name: 'Pat', points: 2.5 }]);
  expect(readdirSync(folder)).toEqual([]);
});

it('names the cause in one line, without the password, when the database refuses', async () => {
  const url = new URL(await postgres.newDatabase());
  url.password = 'not-this-one';
  const { code, err } = await pitchin(['serve', '--port', '0', '--database-url', url.href]);

  expect(code).toBe(2);
  expect(err).toMatch(/^.*password authentication failed.*$/);
  expect(err).not.toContain(url.password);
});
