import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { template } from '../../../src/formats/spreadsheet/template.ts';
import { languageFor } from '../../../src/locales/translate.ts';
import { pitchin, scratch } from '../../support/cli.ts';
import { testServer } from '../../support/server.ts';
import { imported } from '../reading.ts';
import { household } from './workbooks.ts';

test.each(['en', 'de', 'es', 'fr'])('the %s template imports with nothing guessed or left out', async (tag) => {
  const [xlsx, csv] = [await template(languageFor(tag), 'xlsx'), await template(languageFor(tag), 'csv')];
  const { chores, members, notes } = imported(xlsx);
  expect(household(csv)).toEqual(household(xlsx));
  expect(members).toMatchObject([{ name: 'Ana' }, { name: 'Ben' }, { admin: true }]);
  expect(notes).toEqual([expect.stringMatching(/^Members/), expect.stringMatching(/needs an admin/)]);
  expect(chores).toMatchObject([
    { assignees: ['Ana', 'Ben'], repeat: 'FREQ=DAILY', due: '2027-03-11T08:00', points: 1, effort: 2 },
    { criteria: 'rotation', repeat: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR' },
    { assignees: ['Ben'], repeat: 'FREQ=WEEKLY;BYDAY=MO,TH' },
    { repeat: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=SA' },
    { assignees: 'anyone', repeat: 'FREQ=DAILY;INTERVAL=3' },
  ]);
});

test('the command writes one that imports, and never over a file', async () => {
  const file = join(scratch(), 'Ours.CSV');
  expect((await pitchin(['template', file])).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^\ufeff"Chore","Who",/);
  expect((await pitchin(['import', file, '--time-zone', 'Europe/Berlin', '--dry-run'])).out).toContain(
    '“Ours” from a spreadsheet: 3 members, 5 chores',
  );
  expect(await pitchin(['template', file])).toMatchObject({
    code: 2,
    err: expect.stringContaining('is already there'),
  });
  expect((await pitchin(['template', `${file}.pdf`])).err).toContain('must end in .xlsx or .csv');
  expect((await pitchin(['template', join(file, 'a.csv')])).err).toContain('could not be written');
});

test('anyone can download it, in their language', async () => {
  const { app } = await testServer();
  const german = await app.request('/api/v1/template?format=csv', { headers: { 'Accept-Language': 'de-AT' } });
  expect(german.headers.get('Content-Disposition')).toBe('attachment; filename="aufgaben.csv"');
  expect(await german.text()).toMatch(/^"Aufgabe";"Wer";/);
  const french = await app.request('/api/v1/template?language=fr');
  expect(imported(new Uint8Array(await french.arrayBuffer())).chores[0]?.name).toBe('Faire son lit');
  expect((await app.request('/api/v1/template?format=pdf')).status).toBe(422);
});
