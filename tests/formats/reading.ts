import { describeProblem } from '../../src/formats/documents.ts';
import { type Reading, readImport } from '../../src/formats/read-import.ts';
import type { ImportOptions } from '../../src/formats/reading.ts';
import { english } from '../../src/locales/translate.ts';
import type { Founding } from '../../src/schema/household-file.ts';

/** Wednesday 10 March 2027, 10:00 in Berlin. */
export const NOW = Date.parse('2027-03-10T10:00+01:00');
export const ZONE = 'Europe/Berlin';

export interface Imported extends Founding {
  format: Reading['format'];
  notes: string[];
}

/** Text as it is, and anything else as JSON. */
export function bytesOf(file: unknown): Uint8Array {
  if (file instanceof Uint8Array) return file;
  return Buffer.from(typeof file === 'string' ? file : JSON.stringify(file, null, 2));
}

function attempt(file: unknown, options: Partial<ImportOptions>): ReturnType<typeof readImport> {
  return readImport(bytesOf(file), {
    now: NOW,
    language: english,
    timeZone: ZONE,
    defaultName: 'Fallback',
    ...options,
  });
}

export function read(file: unknown, options: Partial<ImportOptions> = {}): Reading {
  const result = attempt(file, options);
  if (!result.ok) throw new Error(describeProblem(english, result.problem));
  return result.reading;
}

export function notesOf({ notes }: Reading): string[] {
  return notes.map(({ key, facts }) => english.t(key, facts));
}

export function imported(file: unknown, options: Partial<ImportOptions> = {}): Imported {
  const reading = read(file, options);
  if (!('founding' in reading.content)) throw new Error('The file was read as an archive');
  return { ...reading.content.founding, format: reading.format, notes: notesOf(reading) };
}

export function refusal(file: unknown, options: Partial<ImportOptions> = {}): string {
  const result = attempt(file, options);
  if (result.ok) throw new Error('The file was accepted');
  return describeProblem(english, result.problem);
}
