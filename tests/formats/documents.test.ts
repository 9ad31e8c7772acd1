import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Document, describeProblem, readDocuments } from '../../src/formats/documents.ts';
import { readJson } from '../../src/formats/text/json.ts';
import { english } from '../../src/locales/translate.ts';
import { bytesOf } from './reading.ts';

function documents(file: string | Uint8Array): Document[] {
  const read = readDocuments(bytesOf(file));
  if (!read.ok) throw new Error(describeProblem(english, read.problem));
  return read.documents;
}

function value(file: string | Uint8Array): unknown {
  return documents(file)[0]?.value;
}

function problem(file: string | Uint8Array): string | undefined {
  const read = readDocuments(bytesOf(file));
  return read.ok ? undefined : describeProblem(english, read.problem);
}

describe('encodings', () => {
  const text = 'name: Zoë’s\r\npoints: 2\r\n';

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 LE with no mark', Buffer.from(text, 'utf16le')],
    ['UTF-16 BE with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replace('’', '\x92'), 'latin1')],
    ['bare carriage returns', Buffer.from(text.replaceAll('\n', ''))],
  ])('reads %s', (_name, bytes) => {
    expect(value(bytes)).toEqual({ name: 'Zoë’s', points: 2 });
  });

  it('refuses UTF-8 with a stray byte, rather than garble its other accents', () => {
    const bytes = Buffer.concat([Buffer.from('a: Zoë\nb: Åsa\nc: '), Buffer.from([0xe9])]);
    expect(problem(bytes)).toMatch(/^Line 3: The text is damaged/);
  });

  it.each([
    ['an archive', gzipSync('name: Ana')],
    ['a database', Buffer.from('SQLite format 3\0\x10\0\x01')],
  ])('refuses %s', (_name, bytes) => {
    expect(problem(bytes)).toMatch(/not a text file/);
  });

  it.each(['', ' \n', '\ufeff', '# only a comment\n', '---\n---\n'])('calls %j empty', (file) => {
    expect(problem(file)).toBe('The file is empty.');
  });
});

describe('YAML', () => {
  it.each(['', '%YAML 1.1\n---\n'])('keeps dates, times and on/off as text after %j', (start) => {
    expect(value(`${start}a: [2027-03-01, 18:00, on, no, true, 1.5]`)).toEqual({
      a: ['2027-03-01', '18:00', 'on', 'no', true, 1.5],
    });
  });

  it('reads names as they were typed', () => {
    expect(
      value('{ name: 2024, assignees: [007, True, 1.10], schedules: { 007: 1 }, turn: null, points: 007 }'),
    ).toEqual({
      name: '2024',
      assignees: ['007', 'True', '1.10'],
      schedules: { '007': 1 },
      turn: null,
      points: 7,
    });
  });

  it('splits documents, drops empty ones, and counts lines through the whole file', () => {
    const read = documents('---\na: 1\n---\n# nothing\n---\nb:\n  - x: 1\n  - x: 2\n    y: 3\n');
    expect(read.map((document) => document.value)).toEqual([{ a: 1 }, { b: [{ x: 1 }, { x: 2, y: 3 }] }]);
    expect([['b', 1, 'y'], ['b', 1, 'absent', 0], ['absent']].map((path) => read[1]?.lineOf(path))).toEqual([9, 8, 6]);
  });

  it('follows aliases and merges, however often they are used', () => {
    const file = `base: &base { points: 1, overdue: never }\nlist:\n${'  - { points: 2, <<: *base }\n'.repeat(500)}`;
    expect(value(file)).toMatchObject({ list: Array(500).fill({ points: 2, overdue: 'never' }) });
  });

  it.each([
    ['a: 1\nb: 2\na: 3\n', /^Line 3: “a” is given twice/],
    ['a:\n\tb: 1\n', /^Line 2: .*spaces, not tabs/],
    ['a: 1\nname: Bins: out\n', /^Line 2: .*“name: Bins: out”.*colon in quotes/],
    ['a: 1\nname: "Bins\n', /^Line 2: .*is missing/],
    ['name: !Urgent bins\n', /^Line 1: .*symbol in quotes/],
    ['name: *Bins\n', /^Line 1: “\*Bins” refers to an anchor/],
    ['a: 1\n]\nb: 2\n', /^Line 2: This is not valid YAML/],
    ['? [a]\n: 1\n', /^Line 1: A key must be plain text/],
    ['```yaml\na: 1\n```\n', /^Line 1: .*backticks/],
    ['- name:\u00a0Bins\n  points: 1\n', /^Line 1: .*no-break space/],
    ['a: &a [*a]\n', /refer to themselves/],
  ])('refuses %j', (file, sentence) => {
    expect(problem(file)).toMatch(sentence);
  });
});

describe('JSON', () => {
  it('finds the line of a key, or of its nearest ancestor', () => {
    const [document] = documents(JSON.stringify({ a: 1, b: [{ x: 1 }, { x: 2 }], x: 3 }, null, 2));
    expect([['b', 1, 'x'], ['b', 1, 'y'], ['x'], ['z']].map((path) => document?.lineOf(path))).toEqual([8, 7, 11, 1]);
  });

  it.each([
    ['{\n"a": 1\n"b": 2\n}', /^Line 3: This is not valid JSON at “"b": 2”/],
    ['{\n"a": "open\n}', /^Line 2: This is not valid JSON at “"a": "open”/],
    ['{"a": 1,\n"b": [1,\n', /^Line 2: .*cut short/],
    ['{"a": 1,\n"\\u0061": 2}', /^Line 2: “a” is given twice/],
    ['{"a": 1}\n{"b": 2}', /^Line 2: This is not valid JSON/],
  ])('refuses %j', (file, sentence) => {
    expect(problem(file)).toMatch(sentence);
  });

  it('accepts and refuses what JSON.parse does', () => {
    const damage = fc.constantFrom('', ...'{}[]",:\\ \n0-.ex');
    const property = fc.property(fc.json({ maxDepth: 3 }), fc.nat(), damage, (json, place, insert) => {
      const at = place % json.length;
      const text = json.slice(0, at) + insert + json.slice(at + (place % 2));
      const read = readJson(text);
      if (read.ok) expect(read.documents[0]?.value).toEqual(JSON.parse(text));
      else if (read.problem.message?.key !== 'files.problems.duplicate_key') expect(() => JSON.parse(text)).toThrow();
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe('files made to exhaust a reader', () => {
  const levels = Array.from({ length: 30 }, (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]`);
  const keys = Array.from({ length: 200_000 }, (_, key) => `"k${key}":0`);
  const EXPORT = '{\r\n  "format": "pitchin", "state": ';
  const LONG = 'a'.repeat(32 * 2 ** 20);

  it.each([
    ['aliases that explode', ['l0: &l0 x', ...levels].join('\n'), /aliases/],
    ['nested YAML brackets', '['.repeat(1_000_000), /nested more than 64/],
    ['nested YAML dashes', '- '.repeat(500_000), /nested more than 64/],
    ['nested JSON', '{"a":'.repeat(1_000_000), /nested more than 64/],
    ['endless YAML', 'a: 1\n'.repeat(1_000_000), /larger than 2 MB/],
    ['a YAML list without end', `[${'1,'.repeat(500_000)}]`, /more keys and values/],
    ['a JSON list without end', `{"a":[${'1,'.repeat(2_000_000)}1]}`, /more than 2,000,000 values/],
    ['a padded list in an export', `${EXPORT}[${'{},       '.repeat(2_000_010)}1]}`, /more than 2,000,000 values/],
    ['keys without end', `${EXPORT}{${keys.join()}}}`, /more than 200,000 different keys/],
    ['a large file that is no export', `{"a":"${LONG}"}`, /larger than 32 MB and does not begin as a Pitchin export/],
    ['stray brackets', ']\n'.repeat(500_000), /^Line 1: This is not valid YAML/],
  ])('refuses %s', (_name, file, sentence) => {
    expect(problem(file)).toMatch(sentence);
  });

  it('lets an export be larger, and hold more values', () => {
    const { state } = value(`${EXPORT}[${'1700000000000000,'.repeat(2_100_000)}1]}`) as { state: number[] };
    expect(state.length).toBe(2_100_001);
  });

  it('counts each Windows line end once, wherever it falls in a long file', () => {
    expect(problem(`{"a":${'\r\n'.repeat(20_000)}x}`)).toMatch(/^Line 20,?001:/);
  });

  it('treats __proto__ as an ordinary key', () => {
    expect(Object.keys(value('__proto__: { admin: true }') as object)).toEqual(['__proto__']);
  });
});
