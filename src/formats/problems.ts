import { describeFlaw, type Facts, type Language, type MessageKey } from '../locales/translate.ts';
import type { Flaw } from '../schema/flaws.ts';

export interface Message {
  key: MessageKey;
  facts?: Facts;
}

/** Why a file cannot be read: a `message`, or the `flaw` of one value. */
export interface FileProblem {
  line?: number;
  chore?: string;
  message?: Message;
  flaw?: Flaw;
  /** What `part` could be, where the file needs one chosen. */
  parts?: { id: string; name: string }[];
}

export interface Failure {
  ok: false;
  problem: FileProblem;
}

type ProblemKey = Extract<MessageKey, `files.problems.${string}`>;

export function fail(key: ProblemKey, facts?: Facts, line?: number): Failure {
  return { ok: false, problem: { line, message: { key, facts } } };
}

export function describeProblem(language: Language, problem: FileProblem): string {
  const { line, chore } = problem;
  const cause = causeOf(language, problem);
  if (line === undefined) return chore === undefined ? cause : language.t('files.where.chore', { chore, cause });
  if (chore === undefined) return language.t('files.where.line', { line: String(line), cause });
  return language.t('files.where.line_and_chore', { line: String(line), chore, cause });
}

function causeOf(language: Language, { message, flaw }: FileProblem): string {
  if (message) return language.t(message.key, message.facts);
  return flaw ? describeFlaw(language, flaw) : language.t('files.problems.unrecognised');
}

/** Makes a piece of a file safe to print on one line of a terminal. */
export function excerpt(text: string): string {
  const flat = text
    .slice(0, 400)
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
  return flat.length > 60 ? `${flat.slice(0, 60)}…` : flat;
}
