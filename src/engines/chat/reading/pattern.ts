// The patterns of a vocabulary:
//   word   that word          (a|b c)  one of these      [a|b]  one of these, or nothing      {a|b}  any number
//   $name  a macro            <slot>   see `slots.ts`    =flag  consumes nothing, and marks the reading
//   =verb:feed, =particle:out, =state:out, =hint:morning  consume nothing, and say what an idiom stands for
//   =joined  makes the two things before it parts of one chore's name

export type Pattern =
  | { kind: 'word' | 'slot' | 'flag'; text: string }
  | { kind: 'sequence' | 'choice'; parts: Pattern[] }
  | { kind: 'repeat'; part: Pattern };

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const NOTHING: Pattern = { kind: 'sequence', parts: [] };

/** Compiles patterns that share macros, and collects the words that they use. */
export class PatternCompiler {
  readonly words = new Set<string>();
  readonly #compiled = new Map<string, Pattern>();

  constructor(private readonly macros: Record<string, string>) {}

  compile(source: string): Pattern {
    const pieces = source.match(/[()[\]{}|]|[^\s()[\]{}|]+/g) ?? [];
    return this.#choice(pieces.reverse(), undefined, source);
  }

  #choice(pieces: string[], closer: string | undefined, source: string): Pattern {
    let parts: Pattern[] = [];
    const options = [parts];
    for (let piece = pieces.pop(); piece !== closer; piece = pieces.pop()) {
      if (piece === undefined || Object.values(CLOSERS).includes(piece)) throw new Error(`Unbalanced: ${source}`);
      if (piece === '|') {
        parts = [];
        options.push(parts);
      } else {
        parts.push(this.#part(piece, pieces, source));
      }
    }
    return joined(
      'choice',
      options.map((option) => joined('sequence', option)),
    );
  }

  #part(piece: string, pieces: string[], source: string): Pattern {
    if (Object.hasOwn(CLOSERS, piece)) {
      const part = this.#choice(pieces, CLOSERS[piece], source);
      if (piece === '{') return { kind: 'repeat', part };
      return piece === '[' ? { kind: 'choice', parts: [part, NOTHING] } : part;
    }
    if (piece.startsWith('$')) return this.#macro(piece.slice(1));
    if (piece.startsWith('<')) return { kind: 'slot', text: piece.slice(1, -1) };
    if (piece.startsWith('=')) return { kind: 'flag', text: piece.slice(1) };
    this.words.add(piece);
    return { kind: 'word', text: piece };
  }

  #macro(name: string): Pattern {
    const source = this.macros[name];
    if (source === undefined) throw new Error(`Unknown macro: ${name}`);
    const pattern = this.#compiled.get(name) ?? this.compile(source);
    this.#compiled.set(name, pattern);
    return pattern;
  }
}

function joined(kind: 'sequence' | 'choice', parts: Pattern[]): Pattern {
  const [only] = parts;
  return only && parts.length === 1 ? only : { kind, parts };
}

/** How far a pattern has got, and what it has found on the way. */
export interface Progress<Found> {
  at: number;
  found: Found;
}

export interface Matcher<Found> {
  words: readonly { text: string }[];
  slot(name: string, progress: Progress<Found>): Progress<Found>[];
  flag(name: string, found: Found): Found;
  /** Steps left. At zero nothing matches any more, which bounds the work that a message can cause. */
  budget: number;
}

/** Every way in which the pattern matches from here. */
export function match<Found>(pattern: Pattern, from: Progress<Found>, matcher: Matcher<Found>): Progress<Found>[] {
  if (matcher.budget <= 0) return [];
  matcher.budget -= 1;
  switch (pattern.kind) {
    case 'word':
      return matcher.words[from.at]?.text === pattern.text ? [{ at: from.at + 1, found: from.found }] : [];
    case 'slot':
      return matcher.slot(pattern.text, from);
    case 'flag':
      return [{ at: from.at, found: matcher.flag(pattern.text, from.found) }];
    case 'choice': {
      const reached: Progress<Found>[] = [];
      for (const part of pattern.parts) for (const next of match(part, from, matcher)) reached.push(next);
      return reached;
    }
    case 'sequence': {
      let reached = [from];
      for (const part of pattern.parts) {
        reached = reached.flatMap((progress) => match(part, progress, matcher));
        if (reached.length === 0) break;
      }
      return reached;
    }
    case 'repeat': {
      const once = match(pattern.part, from, matcher).filter(({ at }) => at > from.at);
      return [from, ...once.flatMap((progress) => match(pattern, progress, matcher))];
    }
  }
}
