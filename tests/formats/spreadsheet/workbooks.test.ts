import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { expectNothingPaidTwice, liveOn, movedIn } from '../moved-in.ts';
import { imported, refusal } from '../reading.ts';
import { CLEAN, household, lines, rawOds, rawXlsx, row, zipOf } from './workbooks.ts';

const HEADINGS = ['Chore', 'Who', 'When', 'Due', 'Time', 'Points'];
const date = (day: string) => ({ value: new Date(day), type: Date, format: 'mm/dd/yyyy' });
const time = (hours: number) => ({ value: hours / 24, type: Number, format: 'h:mm' });
const cleanXlsx = () =>
  writeExcelFile([
    [{ value: 'Our chores', columnSpan: 6 }, null, null, null, null, null],
    HEADINGS,
    ['Dishes', 'Ana, Ben', 'daily', date('2027-03-15'), time(19.5), 2.5],
    ['Bins', 'Zoë', 'Mon, Wed', date('2027-03-22'), time(7), 5],
    ['Bathroom', 'Mum', 'every 2 weeks', date('2027-04-03'), null, { value: 1250, format: '#,##0 "days"' }],
    ['Total', null, null, null, null, { value: 'SUM(F3:F5)', type: 'Formula' }],
  ]).toBuffer();
const data = (...rows: string[]) => `<sheetData>${rows.join('')}</sheetData>`;
const ONE_CHORE = data(row(1, ['Chore', 'Who']), row(2, ['Dishes', 'Ana']));

describe('a workbook', () => {
  test('gives the same household as the CSV', async () => {
    expect(household(await cleanXlsx())).toEqual(household(CLEAN));
  });

  test('merged cells count for every row', async () => {
    const file = await writeExcelFile([
      ['Who', 'Chore'],
      [{ value: 'Outside jobs', columnSpan: 2 }, null],
      [{ value: 'Ana', rowSpan: 2 }, 'Rake'],
      [null, 'Sweep'],
    ]).toBuffer();
    const rest = { assignees: ['Ana'], labels: ['Outside jobs'] };
    expect(imported(file).chores).toEqual([
      { name: 'Rake', ...rest },
      { name: 'Sweep', ...rest },
    ]);
  });

  test('several sheets are one household, unless one is chosen', async () => {
    const sheets = (points: string | number) =>
      writeExcelFile([
        { sheet: 'Shopping', data: [['Milk']] },
        {
          sheet: 'Ana',
          data: [
            ['Chore', 'Points'],
            ['Bed', 1],
          ],
        },
        {
          sheet: 'Ben',
          data: [
            ['Task', 'Points'],
            ['Bins', points],
          ],
        },
        {
          sheet: 'People',
          data: [
            ['Name', 'Role'],
            ['Ana', 'child'],
            ['Ben', 'child'],
            ['Jo', 'adult'],
          ],
        },
      ]).toBuffer();
    const { chores, members, notes } = imported(await sheets(2));
    expect(chores).toEqual([
      { name: 'Bed', points: 1, assignees: ['Ana'] },
      { name: 'Bins', points: 2, assignees: ['Ben'] },
    ]);
    expect(members.at(-1)).toEqual({ name: 'Jo', approver: true, admin: true });
    expect(notes).toContainEqual(expect.stringMatching(/^These sheets were left out.*: Shopping\.$/));
    expect(imported(await sheets(2), { part: 'ben' }).chores).toMatchObject([{ name: 'Bins' }]);
    expect(refusal(await sheets(2), { part: 'Cy' })).toMatch(/^There is no sheet “Cy”/);
    expect(refusal(await sheets('lots'))).toMatch(/^Cell Ben!B2: /);
  });

  test('rich text, the 1904 system, formulas and hidden rows', () => {
    const cells = [
      '<c t="s"><v>0</v></c>',
      '<c t="str"><f>X1</f><v>Ana</v></c>',
      '<c s="3"><v>45003</v></c>',
      '<c s="1"><v>45003</v></c>',
      '<c s="2"><v>0.20833333333333334</v></c>',
      '<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>',
    ];
    const { chores, notes } = imported(
      rawXlsx(data(row(1, HEADINGS), row(2, cells, 'hidden="1"')), {
        properties: 'date1904="1"',
        strings: '<si><r><t>Wash_x000D_\n</t></r><r><rPr><b/></rPr><t>&amp; dry</t></r><rPh><t>no</t></rPh></si>',
      }),
    );
    expect(chores).toMatchObject([
      { name: 'Wash & dry', assignees: ['Ana'], due: '2027-03-19T05:00', repeat: 'FREQ=WEEKLY;BYDAY=FR', points: 0.3 },
    ]);
    expect(notes).toContain('These rows are hidden, and were read like the others: Wash & dry.');
  });

  test.each([
    ['<c><f>1+1</f></c>', 'Cell B2: the formula’s result is not in the file.'],
    ['<c t="e"><v>#DIV/0!</v></c>', 'Cell B2: #DIV/0! is a formula’s error.'],
    ['<c><v>1.234</v></c>', 'Cell B2: “1.234” is not a number of points.'],
  ])('%s is refused', (cell, message) => {
    expect(refusal(rawXlsx(data(row(1, ['Chore', 'Points']), row(2, ['Dishes', cell]))))).toContain(message);
  });

  test('OpenDocument, with its million empty rows', () => {
    const cell = (text: string, more = '') => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
    const rest = '<table:table-cell table:number-columns-repeated="16000"/>';
    const file = rawOds(
      `<table:table-row>${['Chore', 'Due', 'Time', 'Points'].map((text) => cell(text)).join('')}${rest}</table:table-row>
      <table:table-row>${cell('Wash<text:s/>up')}${cell('03/04/27', 'office:date-value="2027-04-03"')}${cell('5 PM', 'office:time-value="PT17H00M00S"')}${cell('1,000', 'office:value="1000"')}</table:table-row>
      <table:table-row table:number-rows-repeated="1048574">${rest}</table:table-row>`,
    );
    expect(imported(file).chores).toMatchObject([{ name: 'Wash up', due: '2027-04-03T17:00', points: 1000 }]);
  });

  test.each<[string, Buffer]>([
    ['old Excel file', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
    ['Numbers file', zipOf({ 'Index/Document.iwa': 'x' })],
    ['this kind of spreadsheet', zipOf({ 'xl/workbook.bin': 'x' })],
    ['this kind of spreadsheet', Buffer.from('<html><body><table><tr><td>Chore</td></tr></table>')],
    ['unpack it first', zipOf({ 'chores.csv': CLEAN })],
  ])('what is not read says so: %s', (message, file) => {
    expect(refusal(file)).toContain(message);
  });
});

describe('a hostile or damaged file', () => {
  const DAMAGED = /^The workbook is damaged/;

  test('cut short or changed anywhere is refused, or read as it was', async () => {
    const whole = await cleanXlsx();
    const clean = household(whole);
    for (let at = 8; at < whole.length; at += 37) {
      expect(refusal(whole.subarray(0, at))).toMatch(DAMAGED);
      const changed = Buffer.from(whole);
      changed[at] = (changed[at] ?? 0) ^ 0x55;
      let read: unknown;
      try {
        read = household(changed);
      } catch (error) {
        expect(String(error)).toMatch(/workbook is damaged|The spreadsheet has more than/);
        continue;
      }
      expect(read).toEqual(clean);
    }
  });

  test('a zip bomb, whether or not it admits its size', () => {
    const bomb = rawXlsx(' '.repeat(33 * 1024 * 1024) + ONE_CHORE);
    expect(refusal(bomb)).toContain('more than 32 MB when unpacked');
    // The size in the entry of the central directory, which stands 22 bytes before its name.
    bomb.writeUInt32LE(1000, bomb.lastIndexOf('xl/one.xml') - 22);
    expect(refusal(bomb)).toMatch(DAMAGED);
  });

  test.each<[string, () => unknown, RegExp]>([
    [
      'expanding references',
      () => rawXlsx(ONE_CHORE, { before: '<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' }),
      DAMAGED,
    ],
    ['deep nesting', () => rawXlsx('<a>'.repeat(100_000)), DAMAGED],
    ['a string that is not there', () => rawXlsx(data(row(1, ['<c t="s"><v>9</v></c>']))), DAMAGED],
    ['too many rows', () => rawXlsx(data('<row><c><v>1</v></c></row>'.repeat(10_001))), /10,000 rows/],
    [
      'a merge of everything',
      () => rawXlsx(`${ONE_CHORE}${'<mergeCell ref="A1:XFD1048576"/>'.repeat(30)}`),
      /200,000 cells/,
    ],
    [
      'one long string, many times',
      () =>
        rawXlsx(data('<row><c t="s"><v>0</v></c></row>'.repeat(9000)), {
          strings: `<si><t>${'a'.repeat(1e6)}</t></si>`,
        }),
      /4,000,000 characters/,
    ],
    [
      'a row repeated a million times',
      () => rawOds('<table-row number-rows-repeated="1000000"><table-cell><p>Dishes</p></table-cell></table-row>'),
      /10,000 rows/,
    ],
    ['a long CSV', () => `Chore,Who\n${'a,b\n'.repeat(1_000_000)}`, /10,000 rows/],
    ['a large CSV', () => `Chore,Who\n${'a'.repeat(5_000_000)}`, /more than 4 MB/],
    ['a wide CSV', () => `Chore,Who\n${'a,'.repeat(501)}\n`, /500 columns/],
    [
      'too many people',
      () => lines('Chore,Who', ...Array.from({ length: 201 }, (_, at) => `A,Name${at}`)),
      /200 people/,
    ],
    [
      'too many chores',
      () => lines('Chore,Who', ...Array.from({ length: 2001 }, (_, at) => `A${at},Ana`)),
      /2,001 chores/,
    ],
  ])('%s', (_, file, message) => {
    expect(refusal(file())).toMatch(message);
  });

  test('a size that is only claimed does no harm', () => {
    const file = rawXlsx(
      `<dimension ref="A1:XFD1048576"/>${ONE_CHORE.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>')}`,
    );
    expect(imported(file).chores).toEqual([{ name: 'Dishes', assignees: ['Ana'] }]);
  });
});

test('every kind of row makes a chore that runs, and pays once', async () => {
  const home = await movedIn(
    lines(
      'Chore,Who,When,Due,Time,Turns,Points,Mon,Tue,Wed',
      'Dishes,,,,18:00,,1,Ana,Ben,Ana',
      'Bins,Ana & Ben,weekly,2026-01-05,,yes,2,,,',
      'Piano,Ana,3x a week,,,,3,,,',
      'Cat,anyone,daily,,"11am, 6pm",,4,,,',
      'Plants,Ana or Ben,twice a week,,,,5,,,',
      'Dentist,Mum,,2027-03-01,,,6,,,',
      'Bulbs,Ben,as needed,2027-03-12,,,7,,,',
      'Kettle,everyone,3 days after last done,,,together,8,,,',
      'Tidy,Ben,,,,,9,,,',
    ),
  );
  const state = await liveOn(home, 9);
  expectNothingPaidTwice(state);
  const paid = new Set(state.ledger.map(({ amount }) => amount));
  expect([1, 2, 3, 4, 5, 7, 8, 9].filter((points) => !paid.has(points))).toEqual([]);
});
