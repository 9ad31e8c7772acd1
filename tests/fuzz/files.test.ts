import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import AdmZip from 'adm-zip';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { describeProblem } from '../../src/formats/problems.ts';
import { readImport } from '../../src/formats/read-import.ts';
import { template } from '../../src/formats/spreadsheet/template.ts';
import { previewOf } from '../../src/importing/preview.ts';
import { english, languageFor } from '../../src/locales/translate.ts';
import { prepareImport } from '../../src/managers/transfer.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { sayRefusal } from '../../src/views/wording.ts';
import { family, liveWeek, shop } from '../api/points-life.ts';
import { openDatabase, type Tables } from '../formats/databases/files.ts';
import { anyGame } from '../formats/kidschores/any-game.ts';
import { anyFile } from '../formats/kidschores/arbitrary.ts';
import { bytesOf, NOW, ZONE } from '../formats/reading.ts';
import { CLEAN, rawOds, zipOf } from '../formats/spreadsheet/workbooks.ts';
import { DONETICK, GROCY } from './databases.ts';
import { expectClear, expectSound, fuzz } from './harness.ts';
import { type Dice, mutateBytes, mutateText, treeMutator } from './mutate.ts';

/** `make` gives text, bytes, or a tree to be written as JSON. */
async function importing(make: (dice: Dice) => unknown) {
  const store = await openThrowaway();
  onTestFinished(() => store.close());
  async function attempt(file: unknown) {
    const households = householdsOn(store, { now: () => NOW });
    const read = readImport(bytesOf(file), { now: NOW, timeZone: ZONE, language: english, defaultName: 'Home' });
    if (!read.ok) {
      expectClear(describeProblem(english, read.problem), file);
      return false;
    }
    const prepared = await prepareImport(households, read.reading.content);
    if (!prepared.ok) {
      expectClear(sayRefusal(english, prepared.refusal), file);
      return false;
    }
    const { household } = prepared.work;
    previewOf({ household, now: NOW, language: english }, read.reading, undefined);
    await households.create(prepared.work);
    await expectSound(households, household.id);
    return true;
  }
  return { make, attempt };
}

function fromTrees<Tree>(valid: Tree[], write: (tree: Tree, dice: Dice) => unknown = (tree) => tree) {
  const mutate = treeMutator(valid);
  return importing((dice) => write(mutate(dice, dice.pick(valid)), dice));
}

fuzz('household files', 40, () => {
  const folder = new URL('../scenarios/', import.meta.url);
  const households = readdirSync(folder)
    .filter((name) => /^(more-(goals|home|rewards|schedules)|everyday-(away|limits|times))\./.test(name))
    .flatMap((name) => parseAllDocuments(readFileSync(new URL(name, folder), 'utf8')))
    .map((document) => {
      const { steps, start, home, ...household } = document.toJS();
      return household;
    });
  return fromTrees(households, (tree, dice) => {
    const yaml = stringify(tree);
    return dice.pick([tree, yaml, yaml, mutateText(dice, yaml, ['&a *a ? | > !!binary --- <<: {} []'])]);
  });
});

fuzz('exports', 20, async () => {
  const { server, home } = await family();
  await shop(home);
  await liveWeek(server, home, 1);
  await home.ana.post('chores/Dishes/claim', { member: 'Ana' });
  const whole = await home.sam.get('export');
  const { household } = whole.state;
  const [mutate, mutateLive] = [treeMutator([whole]), treeMutator([household])];
  // Most of an export is history, and most of what can go wrong is in the live state.
  return importing((dice) =>
    dice.below(3) === 0
      ? mutate(dice, whole)
      : { ...whole, state: { ...whole.state, household: mutateLive(dice, household) } },
  );
});

fuzz('KidsChores and ChoreOps files', 15, () => {
  const chores = fc.sample(anyFile(2), { seed: 1, numRuns: 20 }).map(({ payload }) => payload);
  return fromTrees([...chores, ...fc.sample(anyGame, { seed: 1, numRuns: 20 })]);
});

function asDatabase(tables: Tables, dice: Dice) {
  const isRow = (row: unknown) => typeof row === 'object' && row !== null && !Array.isArray(row);
  const rowsOf = (rows: unknown) => (Array.isArray(rows) ? rows.filter(isRow) : []);
  // SQLite holds no whole number beyond 64 bits.
  const storable = JSON.parse(
    JSON.stringify(tables, (_, value) =>
      Math.abs(typeof value === 'number' ? value : 0) >= 2 ** 63 ? String(value) : value,
    ),
  );
  const { file, database } = openDatabase(
    Object.fromEntries(Object.entries(storable).map(([table, rows]) => [table, rowsOf(rows)])),
    'pragma page_size = 512',
  );
  const bytes = readFileSync(file);
  database.close();
  rmSync(dirname(file), { recursive: true });
  return dice.below(4) === 0 ? mutateBytes(dice, bytes) : bytes;
}

fuzz('Donetick databases', 15, () => fromTrees(DONETICK, asDatabase));
fuzz('Grocy databases', 15, () => fromTrees(GROCY, asDatabase));

const templates = (format: 'csv' | 'xlsx') => Promise.all(LANGUAGES.map((code) => template(languageFor(code), format)));

fuzz('CSV files', 15, async () => {
  const chart = 'Chore,Mon,Tue,Wed,Thu,Fri,Sat,Sun\nDishes,Ana,Ben,Ana,Ben,Ana,,\nBins,,,Ben (5),,,,Ana & Ben\n';
  const valid = [CLEAN, chart, ...(await templates('csv')).map(String)];
  return importing((dice) => {
    const text = dice.change(dice.pick(valid), (changed) => mutateText(dice, changed, valid));
    return dice.below(4) === 0 ? mutateBytes(dice, Buffer.from(text, dice.pick(['utf8', 'utf16le', 'latin1']))) : text;
  });
});

fuzz('xlsx and ods workbooks', 15, async () => {
  const cell = (text: string) =>
    `<table:table-cell table:number-columns-repeated="1" office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const rows = ['Chore;Who;When;Points', 'Dishes;Ana;daily;2', 'Bins;Ben;every 2 weeks;5'].map(
    (row) => `<table:table-row table:number-rows-repeated="1">${row.split(';').map(cell).join('')}</table:table-row>`,
  );
  const valid = [rawOds(rows.join('')), ...(await templates('xlsx'))].map((bytes) =>
    Object.fromEntries(new AdmZip(bytes).getEntries().map((entry) => [entry.entryName, String(entry.getData())])),
  );
  return importing((dice) => {
    const parts = { ...dice.pick(valid) };
    const name = dice.pick(
      Object.keys(parts).filter((part) => /sheet\d|strings|styles|workbook|content\./i.test(part)),
    );
    // Mostly an attribute's value or a cell's text, so that the XML stays whole.
    parts[name] = dice.change(parts[name] ?? '', (xml) => {
      const found = dice.pick([...xml.matchAll(/(?<==")[^"]+|(?<=>)[^<]+/g)]);
      if (!found || dice.below(6) === 0) return mutateText(dice, xml, [xml]);
      return xml.slice(0, found.index) + mutateText(dice, found[0], [CLEAN]) + xml.slice(found.index + found[0].length);
    });
    return dice.below(5) === 0 ? mutateBytes(dice, zipOf(parts)) : zipOf(parts);
  });
});
