// The process that reads one file. Its importer ends it.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import type { Report } from './order.ts';
import { rehearse } from './rehearse.ts';

function report(message: Report): void {
  // With nobody left to hear it, `disconnect` follows.
  process.send?.(message, () => {});
}

const [order] = await once(process, 'message');
// The importer was killed, and so cannot tidy up.
process.once('disconnect', () => rmSync(order.folder, { recursive: true, force: true }));
report({ outcome: await rehearse(order, (progress) => report({ progress })) });
