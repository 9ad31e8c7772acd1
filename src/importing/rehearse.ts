// Reads a file and makes its household in a database of its own, so that a bad file never touches the real one.
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { memberName } from '../engines/household/lookup.ts';
import { describeProblem, type FileProblem } from '../formats/problems.ts';
import { type Reading, readImport } from '../formats/read-import.ts';
import type { ImportOptions, ReadResult } from '../formats/reading.ts';
import { type Language, languageFor } from '../locales/translate.ts';
import { adminOf } from '../managers/accounts/links.ts';
import { appointImporter, prepareImport } from '../managers/transfer.ts';
import type { FoundingRefusal } from '../managers/work/founding.ts';
import type { Households } from '../managers/work/households.ts';
import { householdsOn } from '../runtime/core.ts';
import { openThrowaway } from '../store/sqlite.ts';
import { sayRefusal } from '../views/wording.ts';
import type { Order, Outcome, Refused, Tell } from './order.ts';
import { previewOf, stopgapOf, summaryOf } from './preview.ts';

export async function rehearse(order: Order, tell: Tell): Promise<Outcome> {
  const language = languageFor(order.language);
  tell({ stage: 'reading', percent: 5 });
  const read = readFile(order, language);
  if (!read.ok) return refused(language, read.problem);

  tell({ stage: 'building', percent: 30 });
  const store = await openThrowaway(order.admin && order.database);
  try {
    return await build(householdsOn(store, { now: () => order.now }), read.reading, order, tell);
  } finally {
    await store.close();
  }
}

function readFile(order: Order, language: Language): ReadResult {
  const bytes = readFileSync(order.file);
  const options: ImportOptions = {
    now: order.now,
    language,
    timeZone: order.time_zone,
    defaultName: parse(order.file_name ?? '').name,
    part: order.part,
    writeAheadLog: order.log ? readFileSync(order.log) : undefined,
  };
  const read = readImport(bytes, options);
  const lacksZone = !read.ok && read.problem.message?.key === 'files.problems.no_time_zone';
  return lacksZone && order.fallback_time_zone
    ? readImport(bytes, { ...options, timeZone: order.fallback_time_zone })
    : read;
}

async function build(households: Households, reading: Reading, order: Order, tell: Tell): Promise<Outcome> {
  const { now, admin: wanted } = order;
  const language = languageFor(order.language);
  // An export keeps its id, which is in the addresses and MQTT topics that others have been given.
  const ownId = 'archive' in reading.content ? reading.content.archive.household.id : undefined;
  const prepared = await prepareImport(households, reading.content, ownId);
  if (!prepared.ok) return refused(language, problemOf(language, reading, prepared));

  const { work } = prepared;
  const { household } = work;
  const reader = { household, now, language };
  const stopgap = wanted === 'file' ? undefined : stopgapOf(reading);
  const words = { preview: previewOf(reader, reading, stopgap), done: summaryOf(reader, reading, { dry: false }) };
  if (!wanted) return { ok: true, ...words };

  tell({ stage: 'checking', percent: 40 });
  await households.create(work);
  const stored = { household: household.id, entries: work.history.length };
  if (wanted === 'file') {
    const id = adminOf(work);
    return { ok: true, ...words, stored: { ...stored, admin: { id, name: memberName(household, id) } } };
  }
  const appointed = await appointImporter(households, household.id, wanted.name, stopgap);
  if (!appointed.ok) return { ok: false, why: sayRefusal(language, appointed.refusal) };
  return { ok: true, ...words, stored: { ...stored, admin: { id: appointed.result, name: wanted.name } } };
}

/** For a member or chore that the file spells correctly, but that the rules refuse. */
function problemOf(language: Language, reading: Reading, { list, index, refusal }: FoundingRefusal): FileProblem {
  const { content } = reading;
  return {
    line: reading.lineOf(list, index, refusal),
    chore: list === 'chores' && 'founding' in content ? content.founding.chores[index]?.name : undefined,
    message: { key: 'failures.as_said', facts: { text: sayRefusal(language, refusal) } },
  };
}

function refused(language: Language, problem: FileProblem): Refused {
  return { ok: false, why: describeProblem(language, problem), parts: problem.parts };
}
