// What passes between the importer and the process that reads a file.
import type { Instant } from '../schema/basics.ts';
import type { ImportChoices, ImportedHousehold, ImportPreview, ImportProgress } from '../schema/importing.ts';

export interface Wishes extends ImportChoices {
  now: Instant;
  /** The importer's. */
  language: string;
  /** Who is importing, and so becomes an admin. `file` leaves that to the file; without either, it is still open. */
  admin?: { name: string } | 'file';
}

export interface Order extends Wishes {
  /** Holds the files below, and is removed with whatever else is put there. */
  folder: string;
  file: string;
  bytes: number;
  /** The `-wal` file that lay beside a SQLite file. */
  log?: string;
  /** Where to store the household, once its admin is known. */
  database: string;
}

export interface Refused {
  ok: false;
  /** In the importer's language. */
  why: string;
  parts?: ImportPreview['parts'];
  /** For the log, if the reader itself failed. */
  fault?: string;
}

export interface Rehearsed {
  ok: true;
  preview: ImportedHousehold;
  /** The summary, for once it has been imported. */
  done: string;
  stored?: { household: string; admin: { id: string; name: string }; entries: number };
}

export type Outcome = Rehearsed | Refused;

export type Tell = (progress: ImportProgress) => void;

export type Rehearser = (order: Order, tell: Tell, signal: AbortSignal) => Promise<Outcome>;

export type Report = { progress: ImportProgress } | { outcome: Outcome };
