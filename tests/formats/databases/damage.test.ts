import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHORE_COLUMNS } from '../../../src/formats/databases/donetick-chores.ts';
import { SCHEDULE_COLUMNS } from '../../../src/formats/databases/grocy-schedule.ts';
import { readImport } from '../../../src/formats/read-import.ts';
import { english } from '../../../src/locales/translate.ts';
import { pitchin, scratch, scratchFile } from '../../support/cli.ts';
import { imported, NOW, refusal, ZONE } from '../reading.ts';
import { databaseOf, donetick, grocy, movedIn, openDatabase } from './files.ts';

describe('a SQLite file', () => {
  it('is read with its write-ahead log while its program runs, and left as it was', async () => {
    const { file } = openDatabase(donetick([{}, {}]), 'pragma journal_mode = wal');
    const contents = () => [file, `${file}-wal`].map((path) => readFileSync(path).toString('base64'));
    const before = contents();
    const { out } = await pitchin(['import', file, '--data', scratch()], { now: NOW });
    expect(out).toContain('from Donetick: 3 members, 2 chores');
    expect(contents()).toEqual(before);
  });

  it('is refused if it is cut short or another program’s, and leaves nothing behind', async () => {
    const data = join(scratch(), 'data');
    const cut = scratchFile('donetick.db', databaseOf(donetick([{}])).subarray(0, 9000));
    const { code, err } = await pitchin(['import', cut, '--data', data]);
    expect([code, err, existsSync(data)]).toEqual([2, expect.stringContaining('damaged or cut short'), false]);
    expect(refusal(databaseOf({ songs: [{ id: 1 }] }))).toContain('neither Donetick’s nor Grocy’s');
  });

  it('never has its views or generated columns run', () => {
    const endless =
      'create view sub_tasks as with recursive n(id) as (select 1 union all select id + 1 from n) select id from n';
    const generated = 'create table labels (id, name as (hex(zeroblob(400000000))))';
    const { file, database } = openDatabase(
      donetick([{}]),
      `${endless}; create table labels (id); insert into labels values (1)`,
    );
    database.exec(`pragma writable_schema = on; update sqlite_master set sql = '${generated}' where name = 'labels'`);
    expect(imported(readFileSync(file)).chores).toMatchObject([{ checklist: [], labels: [] }]);
  });

  it('is read in UTF-16 too, and with text that is not UTF-8', () => {
    expect(imported(databaseOf(grocy([{ name: '李明' }]), `pragma encoding = 'UTF-16le'`)).chores[0]?.name).toBe(
      '李明',
    );
    const { file, database } = openDatabase(grocy([{}]));
    database.exec(`update chores set name = cast(x'4dfc6c6c' as text)`);
    expect(imported(readFileSync(file)).chores[0]?.name).toBe('M\uFFFDll');
  });

  it('is read or refused, whatever bytes are damaged', () => {
    const whole = databaseOf(donetick([{}, {}]), 'pragma page_size = 512');
    const damage = fc.array(fc.tuple(fc.integer({ min: 16, max: whole.length - 1 }), fc.nat(255)), { maxLength: 12 });
    const outcomes = fc.sample(damage, { seed: 7, numRuns: 150 }).map((changes) => {
      const bytes = Buffer.from(whole);
      for (const [place, value] of changes) bytes[place] = value;
      return readImport(bytes, { now: NOW, timeZone: ZONE, language: english, defaultName: '' }).ok;
    });
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });

  it('makes a working household, whatever its chores hold', async () => {
    const times = ['2027-03-10 17:00:00', '2020-01-31 00:00:00', '2031-02-28', '2799-12-31 23:59:59', '0001-01-01'];
    const odd = fc.constantFrom<unknown>(
      null,
      '',
      0,
      1,
      2,
      3,
      -1,
      31,
      9e9,
      1.5,
      'x',
      '__proto__',
      'sunday',
      '{',
      ...times,
    );
    const oddIn = (columns: string[], sound: Record<string, fc.Arbitrary<unknown>>) =>
      fc
        .tuple(fc.dictionary(fc.constantFrom(...columns), odd, { maxKeys: 4 }), fc.record(sound))
        .map(([damaged, row]) => ({ ...row, ...damaged }));
    const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
    const ofDonetick = oddIn(CHORE_COLUMNS.slice(2), {
      frequency_type: oneOf(
        'once trigger daily monthly yearly interval interval adaptive days_of_the_week days_of_the_week day_of_the_month',
      ),
      frequency: fc.integer({ min: 1, max: 32 }),
      is_rolling: fc.boolean(),
      next_due_date: fc.option(fc.constantFrom(...times)),
      frequency_meta_v2: fc.record({
        unit: oneOf('hours days weeks months years'),
        time: odd,
        days: fc.subarray(['monday', 'friday', 'sunday']),
        months: fc.subarray(['february', 'june']),
        weekPattern: oneOf('every_week week_of_month week_of_quarter'),
        occurrences: fc.array(fc.integer({ min: -1, max: 14 }), { maxLength: 2 }),
      }),
    });
    const ofGrocy = oddIn(SCHEDULE_COLUMNS, {
      period_type: oneOf('manually hourly daily weekly monthly yearly adaptive dynamic-regular'),
      period_interval: fc.integer({ min: 1, max: 12 }),
      period_days: fc.integer({ min: 1, max: 31 }),
      period_config: oneOf('monday friday,sunday'),
      rollover: fc.nat(1),
    });
    const sample = (rows: fc.Arbitrary<object>) => fc.sample(rows, { seed: 7, numRuns: 200 });
    const log = sample(fc.record({ chore_id: fc.nat(200), tracked_time: odd }));
    for (const tables of [donetick(sample(ofDonetick)), grocy(sample(ofGrocy), log)]) {
      const { server, admin } = await movedIn(tables);
      await server.at('2027-03-12T10:00');
      const { chores, archived_chores } = await admin.get('board');
      expect([chores.length + archived_chores.length, server.logged]).toEqual([200, []]);
    }
  });
});
