import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { openApiDocument } from '../../src/api/openapi.ts';
import { english } from '../../src/locales/translate.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { scratch } from '../support/cli.ts';
import { apiBreaks } from './api-breaks.ts';
import { lost } from './lost.ts';
import { frozenReleases } from './release.ts';
import { expectSecretsToWork, expectToLiveOn, lostBy, serverOn } from './stored.ts';
import { commandLine, imported } from './surfaces.ts';

describe.each(frozenReleases())('release $version', (release) => {
  const { read, file, now } = release;
  const upgraded = () => {
    const folder = scratch();
    copyFileSync(file('pitchin.db'), join(folder, 'pitchin.db'));
    return serverOn(release, { folder });
  };

  it('has migrations that are still the same, letter for letter', () => {
    expect(MIGRATIONS.slice(0, read('migrations').length)).toEqual(read('migrations'));
  });

  it('has a database that opens whole, lets the same people in, and lives on', async () => {
    const server = await upgraded();
    expect(await lostBy(server, release)).toEqual([]);
    await expectSecretsToWork(server, release);
    await expectToLiveOn(server, release);
  });

  it('would show a migration that loses something', async () => {
    const server = await upgraded();
    await sql`delete from streaks`.execute(server.store.db);
    await sql`update ledger set hundredths = 1 where source = 'payout'`.execute(server.store.db);
    await sql`update webhooks set settings = replace(settings, 'Door sign', 'Some other name')`.execute(
      server.store.db,
    );
    await sql`update calendar_links set secret_hash = 'other'`.execute(server.store.db);
    const found = (await lostBy(server, release)).join('\n');
    for (const sign of ['/statistics/', '/ledger/', 'Some other name', '/calendar.ics']) expect(found).toContain(sign);
  });

  it('has an export that imports whole', async () => {
    // An import starts with its channels off, with nothing seen of the home and nothing waiting to be sent to it.
    const free =
      /^\/format_version|\/messaging\/channel$|\/household\/home\/(sight|empty_since|absence|outgoing|names)$/;
    expect(lost(read('export'), await imported(file('export.json'), now), { free })).toEqual([]);
  });

  it('has a household file that still means the same', async () => {
    const today = await imported(file('household.yaml'), now);
    expect(lost(read('household'), today, { free: /^\/format_version/ })).toEqual([]);
  });

  it('has an API of which no operation is broken', () => {
    expect(apiBreaks(read('openapi'), JSON.parse(JSON.stringify(openApiDocument(english, undefined))))).toEqual([]);
  });

  it('has commands and flags that are all still there', async () => {
    expect(read('cli').serve.flags['--port']).toEqual({ takes_value: true, variable: 'PITCHIN_PORT', default: '8420' });
    expect(lost(read('cli'), await commandLine())).toEqual([]);
  });
});
