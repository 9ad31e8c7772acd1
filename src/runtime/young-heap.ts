import { setFlagsFromString } from 'node:v8';

/** Node 24’s. A later V8 may lack the flag, and would complain in the log. */
const NEWEST_V8 = 13;

/**
 * Loading the program makes V8 double its space for new objects, to 32 MB and more, though a request's are dead within
 * milliseconds. Called once all is loaded, because after a change of flags Node compiles its own modules afresh.
 */
export function holdYoungHeap(): void {
  if (Number.parseInt(process.versions.v8, 10) <= NEWEST_V8) setFlagsFromString('--semi-space-growth-factor=1');
}
