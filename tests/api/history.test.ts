import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvLine } from '../../src/formats/csv.ts';
import { rewindClock } from '../../src/managers/transfer.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { HistoryKind } from '../../src/schema/history-kinds.ts';
import { berlin, DISHES, testServer } from '../support/server.ts';
import { livedWeek } from './lived-week.ts';

async function download(client, query = '') {
  const bytes = Buffer.from(await (await client.open('GET', `history.csv?${query}`)).arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return parse(bytes, { bom: true, columns: true });
}

describe('filters', () => {
  it.each([
    ['kind=late&from=2027-03-02&to=2027-03-03', ['share_fell_overdue', 'share_fell_overdue']],
    ['from=2027-03-04&to=2027-03-04', ['share_fell_overdue', 'chore_missed']],
    ['kind=helping', ['share_taken_over']],
    ['kind=points&member=Ana', ['points_adjusted']],
    ['kind=work&chore=Bins', ['claim_approved']],
    ['from=2027-03-06', []],
  ])('%s gives the same in the list and the file', async (query, types) => {
    const { ben } = await livedWeek();
    expect((await ben.get(`history?${query}`)).entries.map(({ type }) => type)).toEqual(types);
    expect((await download(ben, query)).map(({ Event }) => Event)).toEqual(types);
  });

  it('page through each kind, and the kinds make up the whole', async () => {
    const { ben } = await livedWeek();
    const found = [];
    for (const kind of HistoryKind.options) {
      for (let before = 1e6; before; ) {
        const { entries, next } = await ben.get(`history?detail=all&kind=${kind}&limit=3&before=${before}`);
        found.push(...entries.map(({ sequence }) => sequence));
        before = next;
      }
    }
    const { sequence } = await ben.get('board');
    expect(found.sort((a, b) => a - b)).toEqual(Array.from({ length: sequence }, (_, index) => index + 1));
  });

  it('find every entry of a day that came twice, because the clock had run ahead', async () => {
    const ahead = await testServer({ clock: new SimulatedClock(berlin('2027-03-03T20:00')) });
    const { id, pat } = await ahead.household([]);
    await pat.post('members/Ana/adjust', { points: 1 });
    await ahead.stop();
    const server = await testServer({ store: ahead.store });
    await rewindClock(server.households, id);
    for (const [points, time] of ['2027-03-02T09:00', '2027-03-03T09:00'].entries()) {
      await server.at(time);
      const actor = { household: id, member: 'Pat', scope: 'full', chore: null } as const;
      await server.households.run(actor, { type: 'adjust', args: { member: 'Ana', points: points + 2 } });
    }
    const rows = await download(pat, 'kind=points&from=2027-03-03&to=2027-03-03');
    expect(rows.map(({ Amount }) => Amount)).toEqual(['3', '1']);
  });

  it.each(['history', 'history.csv'])('are checked by %s', async (path) => {
    const { ana } = await (await testServer()).household();
    expect(await ana.get(`${path}?from=March`)).toMatchObject({ code: 'invalid_request', setting: 'from' });
    expect(await ana.get(`${path}?kind=fun`)).toMatchObject({ code: 'invalid_request', setting: 'kind' });
    expect(await ana.get(`${path}?member=Anna`)).toMatchObject({ code: 'unknown_member' });
  });
});

describe('the CSV file', () => {
  it('has times on the household’s clock, and columns that add up to the statistics', async () => {
    const { ana } = await livedWeek();
    expect(Object.fromEntries((await ana.open('GET', 'history.csv')).headers)).toMatchObject({
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="pitchin-history-2027-03-05.csv"',
    });
    const rows = await download(ana);
    expect(rows[0]).toMatchObject({ Date: '2027-03-05', Time: '09:00:00', Member: 'Ana', By: 'Pat', Amount: '-1.5' });
    expect(rows.find(({ Chore, Amount }) => Chore === 'Bins' && Amount)).toMatchObject({
      Member: 'Ana',
      'Balance of': 'Ben',
    });
    const sum = (column: string) => rows.reduce((total, row) => total + Number(row[column]), 0);
    expect([sum('Minutes'), sum('Amount')]).toEqual([75, 15.5]);
  });

  it('holds all of a history that is read in several pieces', async () => {
    const server = await testServer();
    const { ana } = await server.household(
      Array.from({ length: 60 }, (_, index) => ({ ...DISHES, name: `${index}`, overdue: 'clear_and_mark_missed' })),
    );
    await server.at('2027-03-06T08:00');
    const { sequence } = await ana.get('board');
    expect(sequence).toBeGreaterThan(1000);
    expect(await download(ana, 'detail=all')).toHaveLength(sequence);
  });

  it('has no trace of points once they are off', async () => {
    const { pat } = await livedWeek();
    await pat.send('PATCH', '', { points: false });
    const rows = await download(pat, 'detail=all');
    expect(rows.length).toBeGreaterThan(20);
    expect(JSON.stringify(rows)).not.toMatch(/point|amount|balance|streak/i);
  });

  it('keeps a name that looks like a formula as text', async () => {
    const name = '=SUM(1,2) "x"; +Zoë';
    const { pat } = await (await testServer()).household([{ name, assignees: ['Ana'] }]);
    expect((await download(pat)).find(({ Event }) => Event === 'chore_added').Chore).toBe(`'=SUM(1,2) "x";' +Zoë`);
  });

  it('reads back whatever the text, and no cell starts a formula whichever separator is expected', () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@＝",;\t\r\n \u200Baé1'), maxLength: 6 });
    const check = (cells: string[]) => {
      const line = csvLine(cells);
      const [read] = parse(line, { record_delimiter: '\r\n' });
      expect(read.map((cell) => cell.replaceAll("'", ''))).toEqual(cells);
      for (const cell of read) expect(cell).not.toMatch(/^[\s\u200B]*[=+\-@＝]|^[\t\r]/);
      for (const cell of line.split(/[;\t\r\n]/).slice(1)) expect(cell).not.toMatch(/^[" \u200B]*[=+\-@＝]/);
    };
    fc.assert(fc.property(fc.array(text, { minLength: 2, maxLength: 3 }), check), { seed: 4, numRuns: 3000 });
  });
});
