// The process that reads a file to import is a bundle of its own, so that the server never loads a reader.
import { join } from 'node:path';
import { bundle } from './bundle.mjs';

export function buildImportWorker(dist) {
  return bundle('src/importing/worker.ts', join(dist, 'import/worker.mjs'));
}
