import { excerpt, type Failure, fail } from '../problems.ts';
import { type Document, FILE_LIMITS, lineAt, startsAsExport } from './document.ts';

type Visitor = (path: readonly PropertyKey[], offset: number) => void;

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;

/** A YAML flow mapping also starts with a brace, but not with a quoted key. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(text) && !text.includes('\n---');
}

export function readJson(text: string): { ok: true; documents: Document[] } | Failure {
  const failure = new Scanner(text).scan();
  return failure ?? { ok: true, documents: [{ value: JSON.parse(text), lineOf: (path) => lineOf(text, path) }] };
}

/** Lines are asked for only when something is wrong, so the text is scanned again rather than indexed. */
function lineOf(text: string, target: PropertyKey[]): number {
  let found = text.search(/\S/);
  new Scanner(text, (path, offset) => {
    if (path.every((key, depth) => String(key) === String(target[depth]))) found = offset;
  }).scan();
  return lineAt(text, found);
}

/** Finds what `JSON.parse` does not tell: where an error is, a key given twice, and nesting without end. */
class Scanner {
  private at = 0;
  private values = 0;
  /** How many more values may come. */
  private spare: number = FILE_LIMITS.jsonValues;
  private readonly isExport: boolean;
  private readonly allKeys = new Set<string>();
  private readonly path: PropertyKey[] = [];

  constructor(
    private readonly text: string,
    private readonly visit?: Visitor,
  ) {
    this.isExport = startsAsExport(text);
  }

  scan(): Failure | undefined {
    return this.value() ?? (this.peek() === undefined ? undefined : this.unexpected());
  }

  private value(): Failure | undefined {
    this.values += 1;
    this.spare -= 1;
    if (this.spare < 0) return fail('files.problems.json_too_long', { limit: FILE_LIMITS.jsonValues });
    if (this.values > FILE_LIMITS.exportValues) {
      return fail('files.problems.json_too_long', { limit: FILE_LIMITS.exportValues });
    }
    const next = this.peek();
    if (next === '{' || next === '[') return this.collection(next === '{' ? new Set() : undefined);
    const start = this.at;
    if (!(next === '"' ? this.string() : this.match(LITERAL))) return this.unexpected();
    this.earn(start);
    return undefined;
  }

  /** Spaces earn nothing, and nothing can be saved up, so padding buys no room for a flood of values. */
  private earn(start: number): void {
    if (!this.isExport) return;
    const earned = (this.at - start + 1) / FILE_LIMITS.exportCharactersPerValue;
    this.spare = Math.min(this.spare + earned, FILE_LIMITS.jsonValues);
  }

  /** An object has `keys`; an array has none. */
  private collection(keys: Set<string> | undefined): Failure | undefined {
    if (this.path.length >= FILE_LIMITS.depth) {
      return fail('files.problems.too_deep', { limit: FILE_LIMITS.depth }, this.line());
    }
    const close = keys ? '}' : ']';
    this.at += 1;
    if (this.take(close)) return undefined;
    let index = 0;
    do {
      const failure = keys ? this.property(keys) : this.entry(index);
      if (failure) return failure;
      index += 1;
    } while (this.take(','));
    return this.take(close) ? undefined : this.unexpected();
  }

  private property(keys: Set<string>): Failure | undefined {
    const opens = this.peek() === '"';
    const start = this.at;
    if (!opens || !this.string()) return this.unexpected();
    const written = this.text.slice(start + 1, this.at - 1);
    const key: string = written.includes('\\') ? JSON.parse(`"${written}"`) : written;
    if (keys.has(key)) return fail('files.problems.duplicate_key', { name: excerpt(key) }, this.line());
    keys.add(key);
    if (this.allKeys.add(key).size > FILE_LIMITS.jsonKeys) {
      return fail('files.problems.json_too_many_keys', { limit: FILE_LIMITS.jsonKeys });
    }
    this.earn(start);
    return this.take(':') ? this.entry(key, start) : this.unexpected();
  }

  private entry(key: PropertyKey, keyOffset?: number): Failure | undefined {
    this.peek();
    this.path.push(key);
    this.visit?.(this.path, keyOffset ?? this.at);
    const failure = this.value();
    this.path.pop();
    return failure;
  }

  private string(): boolean {
    this.at += 1;
    for (let code = this.text.charCodeAt(this.at); code >= SPACE; code = this.text.charCodeAt(this.at)) {
      if (code !== BACKSLASH) this.at += 1;
      else if (!this.match(ESCAPE)) return false;
      if (code === QUOTE) return true;
    }
    return false;
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private peek(): string | undefined {
    let next = this.text[this.at];
    while (next === ' ' || next === '\n' || next === '\t') {
      this.at += 1;
      next = this.text[this.at];
    }
    return next;
  }

  private take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at += 1;
    return true;
  }

  private line(): number {
    return lineAt(this.text, this.at);
  }

  private unexpected(): Failure {
    const { text, at } = this;
    if (at >= text.length) return fail('files.problems.cut_short', undefined, lineAt(text, text.trimEnd().length));
    const from = text[at] === '\n' ? Math.max(0, at - 40) : at;
    const end = text.indexOf('\n', at);
    const near = text.slice(from, end === -1 ? undefined : end);
    return fail('files.problems.bad_json', { near: excerpt(near.slice(near.lastIndexOf('\n') + 1)) }, this.line());
  }
}
