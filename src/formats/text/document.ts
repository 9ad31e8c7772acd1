import { LARGEST_IMPORT_MEGABYTES } from '../../schema/import-file.ts';

export interface Document {
  value: unknown;
  /** The line of the key at this path or, if there is none, of its nearest ancestor. */
  lineOf(path: PropertyKey[]): number | undefined;
}

const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  bytes: LARGEST_IMPORT_MEGABYTES * MEGABYTE,
  /** YAML is written by hand, and is far slower to read than JSON. */
  yamlCharacters: 2 * MEGABYTE,
  /** Keys, values, punctuation and spaces. The largest household needs about half as many. */
  yamlTokens: 400_000,
  jsonValues: 25_000_000,
  /** Beyond the first million values. Real files have a key for most, and `{},` costs twenty times its size. */
  jsonCharactersPerValue: 10,
  /** Counted with every alias written out. */
  yamlValues: 1_000_000,
  depth: 64,
} as const;

export function megabytes(bytes: number): number {
  return bytes / MEGABYTE;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
