import { readFileSync, statSync } from 'node:fs';
import { describeProblem, type FileProblem } from '../formats/problems.ts';
import type { Rehearser } from '../importing/order.ts';
import { errorCode, Failure } from '../locales/failure.ts';
import { type Language, languageFor } from '../locales/translate.ts';
import type { Clock } from '../runtime/clock.ts';
import { localeAmong } from '../schema/languages.ts';
import type { Refusal } from '../schema/refusals.ts';
import { sayRefusal } from '../views/wording.ts';

/** All that a command needs of the process, so that tests can run it in theirs. */
export interface Io {
  out(line: string): void;
  err(line: string): void;
  /** Whether a person is watching what `err` writes. */
  isTerminal?: boolean;
  clock: Pick<Clock, 'now'>;
  /** Resolves when `serve` should stop. */
  stopped(): Promise<void>;
  /** The folder with the built app. */
  built?: string;
  /** Reads a file to import, in place of the built reader's process. */
  rehearse?: Rehearser;
}

const { PITCHIN_LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env;

/** The operator's. As in other programs, the first variable that is set decides. */
export const language: Language = languageFor(
  localeAmong([PITCHIN_LANGUAGE || LC_ALL || LC_MESSAGES || LANG || '']) ?? 'en',
);

/** Far above what the readers take, and only so that a wrong file is not first read into memory. */
const LARGEST_FILE = 1024 ** 3;

export function readFile(file: string): Uint8Array {
  try {
    if (statSync(file).size <= LARGEST_FILE) return readFileSync(file);
  } catch (error) {
    throw new Failure('failures.unreadable_file', { file, code: errorCode(error) });
  }
  throw new Failure('failures.unreadable_file', { file, code: 'EFBIG' });
}

export function fileFailure(file: string, problem: FileProblem): Failure {
  return new Failure('failures.in_file', { file, problem: describeProblem(language, problem) });
}

/** For a member or chore that the file spells correctly, but that the rules refuse. */
export function refusalFailure(file: string, refusal: Refusal, where: Pick<FileProblem, 'line' | 'chore'>): Failure {
  return fileFailure(file, {
    ...where,
    message: { key: 'failures.as_said', facts: { text: sayRefusal(language, refusal) } },
  });
}
