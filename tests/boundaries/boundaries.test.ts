import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkDevices } from './devices.ts';
import { checkPurity, PURE_FOLDERS } from './purity.ts';
import { checkSignals } from './signals.ts';
import { filesIn, isUnder, sourcesIn } from './source.ts';
import { checkText } from './text.ts';
import { checkWords } from './words.ts';
import { checkWritePath } from './write-path.ts';

const sources = sourcesIn('src', 'web/src');

describe('the source', () => {
  it.each([
    { boundary: 'keeps engines pure', check: checkPurity, folders: PURE_FOLDERS, atLeast: 30 },
    { boundary: 'has one write path', check: checkWritePath, folders: ['src', 'web'], atLeast: 180 },
    { boundary: 'keeps managers apart', check: checkSignals, folders: ['src/managers'], atLeast: 15 },
    { boundary: 'calls devices from one place', check: checkDevices, folders: ['src', 'web'], atLeast: 180 },
    { boundary: 'has no text in the server', check: checkText, folders: ['src'], atLeast: 120 },
    { boundary: 'has no text in the app', check: checkText, folders: ['web'], atLeast: 60 },
  ])('$boundary', ({ check, folders, atLeast }) => {
    const scanned = sources.filter(({ path }) => isUnder(path, ...folders));
    expect(scanned.length).toBeGreaterThanOrEqual(atLeast);
    expect(scanned.flatMap(check)).toEqual([]);
  });

  it('uses the project’s words', () => {
    const files = filesIn('src', 'web/src').map((path) => ({ path, text: readFileSync(path, 'utf8') }));
    expect(files.length).toBeGreaterThanOrEqual(180);
    expect(files.flatMap(checkWords)).toEqual([]);
  });
});
