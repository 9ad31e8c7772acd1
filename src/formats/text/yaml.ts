import { Composer, type CST, type ErrorCode, Lexer, LineCounter, Parser, type YAMLError } from 'yaml';
import { excerpt, type Failure, fail } from '../problems.ts';
import { type Document, FILE_LIMITS, megabytes } from './document.ts';
import { offsetOf, valueOfTree } from './yaml-tree.ts';

// Naming the schema keeps dates and on/off plain text, even under a `%YAML 1.1` line. Keys are checked in one pass
// later on, where the library would compare every pair of them.
const OPTIONS = { schema: 'core', resolveKnownTags: false, merge: false, uniqueKeys: false } as const;

const CAUSES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'tab',
  BAD_INDENT: 'indent',
  BLOCK_AS_IMPLICIT_KEY: 'colon',
  MISSING_CHAR: 'missing',
  TAG_RESOLVE_FAILED: 'quote',
  BAD_SCALAR_START: 'quote',
};

/** What comes along with text copied from a chat or a web page. */
const PASTED: [RegExp, string][] = [
  [/^\s*```/, 'fence'],
  [/^\s*\/[/*]/, 'comment'],
  [/\u00a0/, 'no_break_space'],
];

export function readYaml(text: string): { ok: true; documents: Document[] } | Failure {
  if (text.length > FILE_LIMITS.yamlCharacters) {
    return fail('files.problems.yaml_too_large', { limit: megabytes(FILE_LIMITS.yamlCharacters) });
  }
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const tokens = tokenise(text, lines);
  if (!Array.isArray(tokens)) return tokens;

  const documents: Document[] = [];
  const budget = { values: FILE_LIMITS.yamlValues };
  for (const tree of new Composer(OPTIONS).compose(tokens)) {
    // An unknown tag is only a warning, but it swallows the first word of `name: !Urgent bins`.
    const error = tree.errors[0] ?? tree.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (error) return syntaxFailure(text, error, lineAt);
    const read = valueOfTree(tree, budget, lineAt);
    if (!read.ok) return read;
    if (read.value !== null) documents.push({ value: read.value, lineOf: (path) => lineAt(offsetOf(tree, path)) });
  }
  return { ok: true, documents };
}

/** Feeds the parser by hand, to stop at endless nesting or at the first stray token rather than after the last. */
function tokenise(text: string, lines: LineCounter): CST.Token[] | Failure {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    count += 1;
    if (count > FILE_LIMITS.yamlTokens) return fail('files.problems.yaml_too_long');
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > FILE_LIMITS.depth) {
      return fail('files.problems.too_deep', { limit: FILE_LIMITS.depth }, lines.linePos(parser.offset).line);
    }
    if (tokens.at(-1)?.type === 'error') break;
  }
  return [...tokens, ...parser.end()];
}

function syntaxFailure(text: string, error: YAMLError, lineAt: (offset: number) => number): Failure {
  const line = lineAt(Math.min(error.pos[0], text.trimEnd().length));
  const written = text.split('\n', line).at(-1) ?? '';
  const cause = PASTED.find(([pattern]) => pattern.test(written))?.[1] ?? CAUSES[error.code] ?? 'other';
  return fail('files.problems.bad_yaml', { near: excerpt(written), cause }, line);
}
