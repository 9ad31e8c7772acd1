import { files } from './files.ts';
import { flaws, refusals } from './refusals.ts';

/** The server's catalogue. The app's own is `app.ts`, kept apart so that neither bundle carries the other's. */
export const en = { refusals, flaws, files } as const;
