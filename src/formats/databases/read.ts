import { errorCode } from '../../locales/failure.ts';
import { FOREIGN_LIMITS, ForeignTooLarge, withForeignDatabase } from '../../store/foreign-sqlite.ts';
import { fail } from '../problems.ts';
import type { ImportOptions, ReadResult } from '../reading.ts';
import { isDonetick, readDonetick } from './donetick.ts';
import { isGrocy, readGrocy } from './grocy.ts';

export function readDatabase(bytes: Uint8Array, options: ImportOptions): ReadResult {
  try {
    return withForeignDatabase(bytes, options.writeAheadLog, (database) => {
      if (isDonetick(database)) return readDonetick(database, options);
      return isGrocy(database) ? readGrocy(database, options) : fail('files.problems.unknown_database');
    });
  } catch (error) {
    if (error instanceof ForeignTooLarge) return fail('files.problems.database_too_large', FOREIGN_LIMITS);
    if (errorCode(error).startsWith('SQLITE_')) return fail('files.problems.damaged_database');
    throw error;
  }
}
