// Every open screen asks for the board after each change, so it is kept as bytes, a piece for each chore.
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../engines/time/zone.ts';
import type { Household } from '../schema/records.ts';
import { BoardView, ChoreView } from '../schema/views.ts';
import { KeptBoard } from '../views/kept-board.ts';
import { type Reader, showsPoints, timestamp } from '../views/wording.ts';

/** About 200 usual households. With the views behind them, the bytes take about twice this. */
const MOST_BYTES = 16 * 2 ** 20;

const AllButChores = BoardView.omit({ chores: true, archived_chores: true, now: true });
const PLAINLY = { jitless: true };
const COMMA = Buffer.from(',');
const ARCHIVED = Buffer.from('],"archived_chores":[');

/** A view that has been through its schema, as JSON. */
export class Encoded {
  constructor(readonly bytes: Uint8Array<ArrayBuffer>) {}
}

interface Entry {
  household: Household;
  /** A swap's offer lapses at a minute that the board does not name. */
  minute: number;
  kept: KeptBoard;
  encodedChores: WeakMap<ChoreView, Buffer>;
  /** All but the time, which comes last. */
  pieces: Buffer[];
}

export class Boards {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ pieces }): number => pieces.reduce((sum, { length }) => sum + length, 0),
  });

  of(reader: Reader): Encoded {
    const { household, language, now } = reader;
    const key = `${household.id} ${language.tag} ${showsPoints(reader)}`;
    const minute = Math.floor(now / MINUTE);
    let entry = this.#entries.get(key);
    if (entry?.household !== household || entry.minute !== minute || !entry.kept.lastsUntil(now)) {
      const kept = new KeptBoard(reader, entry?.kept);
      const encodedChores = entry?.encodedChores ?? new WeakMap();
      entry = { household, minute, kept, encodedChores, pieces: piecesOf(kept.board, encodedChores) };
      this.#entries.set(key, entry);
    }
    return new Encoded(Buffer.concat([...entry.pieces, Buffer.from(`],"now":"${timestamp(now)}"}`)]));
  }
}

/** Each goes through its schema, so that nothing goes out that it does not list. */
function piecesOf(board: BoardView, encodedChores: Entry['encodedChores']): Buffer[] {
  const pieces: Buffer[] = [
    Buffer.from(`${JSON.stringify(AllButChores.parse(board, PLAINLY)).slice(0, -1)},"chores":[`),
  ];
  const add = (view: ChoreView, index: number): void => {
    const bytes = encodedChores.get(view) ?? Buffer.from(JSON.stringify(ChoreView.parse(view, PLAINLY)));
    encodedChores.set(view, bytes);
    if (index > 0) pieces.push(COMMA);
    pieces.push(bytes);
  };
  board.chores.forEach(add);
  pieces.push(ARCHIVED);
  board.archived_chores.forEach(add);
  return pieces;
}
