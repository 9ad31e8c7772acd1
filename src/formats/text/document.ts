import { LARGEST_IMPORT_MEGABYTES } from '../../schema/import-file.ts';

export interface Document {
  value: unknown;
  /** The line of the key at this path or, if there is none, of its nearest ancestor. */
  lineOf(path: PropertyKey[]): number | undefined;
}

const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  exportBytes: LARGEST_IMPORT_MEGABYTES * MEGABYTE,
  /** Only an export holds photos and years of history. */
  bytes: 32 * MEGABYTE,
  /** YAML is written by hand, and is far slower to read than JSON. */
  yamlCharacters: 2 * MEGABYTE,
  /** Keys, values, punctuation and spaces. The largest household needs about half as many. */
  yamlTokens: 400_000,
  jsonValues: 2_000_000,
  exportValues: 25_000_000,
  /** An export earns a further value with so many characters. It has a key for most, and `{},` costs twenty times its size. */
  exportCharactersPerValue: 10,
  /** Different ones. Each costs far more than a value, and real files use the same few over and over. */
  jsonKeys: 200_000,
  /** Counted with every alias written out. */
  yamlValues: 1_000_000,
  depth: 64,
} as const;

/** Enough for the first key, in any encoding. */
export const EXPORT_HEAD = 1024;

/** Told from the first key, so that any other large file is refused unread. */
export function startsAsExport(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"pitchin"/.test(text.slice(0, EXPORT_HEAD));
}

export function megabytes(bytes: number): number {
  return bytes / MEGABYTE;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
