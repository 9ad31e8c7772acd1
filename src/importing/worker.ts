// The process that reads one file. Its importer ends it.
import { once } from 'node:events';
import type { Report } from './order.ts';
import { rehearse } from './rehearse.ts';

function report(message: Report): void {
  process.send?.(message);
}

const [order] = await once(process, 'message');
report({ outcome: await rehearse(order, (progress) => report({ progress })) });
