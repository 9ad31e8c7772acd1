// Every open screen asks for the board after each change, so it is kept as bytes, a piece for each chore.
import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import { BoardView, ChoreView } from '../schema/views.ts';
import { KeptBoard } from '../views/kept-board.ts';
import { type Reader, showsPoints, timestamp } from '../views/wording.ts';

/** About 150 usual households. With the views behind them, the bytes take about three times this. */
const MOST_BYTES = 12 * 2 ** 20;

const AllButChores = BoardView.omit({ chores: true, archived_chores: true, now: true });
const COMMA = Buffer.from(',');
const ARCHIVED = Buffer.from('],"archived_chores":[');

/** A view that has been through its schema, as JSON. */
export class Encoded {
  constructor(readonly bytes: Uint8Array<ArrayBuffer>) {}
}

interface Entry {
  household: Household;
  kept: KeptBoard;
  encodedChores: WeakMap<ChoreView, Buffer>;
  /** All but the time, which comes last. */
  pieces: Buffer[];
  whole: Encoded;
  /** The time that `whole` gives. */
  at: Instant;
}

export class Boards {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ whole }): number => whole.bytes.length,
  });

  of(reader: Reader): Encoded {
    const { household, language, now } = reader;
    const key = `${household.id} ${language.tag} ${showsPoints(reader)}`;
    const known = this.#entries.get(key);
    // A swap's offer lapses at a minute that the board does not name.
    const holds = known?.household === household && known.kept.lastsUntil(now) && isSame(MINUTE, known.at, now);
    // Screens that ask together get the very same bytes, so a board's `now` may be a second behind.
    if (holds && isSame(SECOND, known.at, now)) return known.whole;

    const kept = holds ? known.kept : new KeptBoard(reader, known?.kept);
    const encodedChores = known?.encodedChores ?? new WeakMap();
    // Compiling the schemas takes longer than one board does without, and a server's first is waited for.
    const jitless = this.#entries.size === 0;
    const pieces = holds ? known.pieces : piecesOf(kept.board, encodedChores, { jitless });
    const whole = new Encoded(Buffer.concat([...pieces, Buffer.from(`],"now":"${timestamp(now)}"}`)]));
    this.#entries.set(key, { household, kept, encodedChores, pieces, whole, at: now });
    return whole;
  }
}

function isSame(unit: number, a: Instant, b: Instant): boolean {
  return Math.floor(a / unit) === Math.floor(b / unit);
}

/** Each goes through its schema, so that nothing goes out that it does not list. */
function piecesOf(board: BoardView, encodedChores: Entry['encodedChores'], how: { jitless: boolean }): Buffer[] {
  const pieces: Buffer[] = [Buffer.from(`${JSON.stringify(AllButChores.parse(board, how)).slice(0, -1)},"chores":[`)];
  const add = (view: ChoreView, index: number): void => {
    const bytes = encodedChores.get(view) ?? Buffer.from(JSON.stringify(ChoreView.parse(view, how)));
    encodedChores.set(view, bytes);
    if (index > 0) pieces.push(COMMA);
    pieces.push(bytes);
  };
  board.chores.forEach(add);
  pieces.push(ARCHIVED);
  board.archived_chores.forEach(add);
  return pieces;
}
