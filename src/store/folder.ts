import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, Failure } from '../locales/failure.ts';

/** Node's `recursive` tries for ever inside a folder that exists but takes no more: /proc, or a deleted one. */
function makeFolder(folder: string): void {
  const outer = dirname(folder);
  if (outer !== folder && !existsSync(outer)) makeFolder(outer);
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (!existsSync(folder) || !statSync(folder).isDirectory()) throw error;
  }
}

export function prepareFolder(
  folder: string,
  failure: 'failures.unwritable_folder' | 'failures.unwritable_backups',
): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Failure(failure, { folder, code: errorCode(error) });
  }
}
