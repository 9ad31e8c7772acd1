import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const WORKER = 'sw.js';
const PLACE = 'self.BUILT_FILES';

function entry(url: string, contents: string | Uint8Array): { url: string; revision: string } {
  return { url, revision: createHash('sha256').update(contents).digest('hex').slice(0, 12) };
}

/** Writes the list of the app's files into the service worker, which thereby changes with every change to the app. */
export function precache(): Plugin {
  return {
    name: 'pitchin-precache',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const { [WORKER]: worker, 'index.html': page } = bundle;
        if (worker?.type !== 'asset' || page?.type !== 'asset' || !String(worker.source).includes(PLACE))
          throw new Error(`The build has no page, or no ${WORKER} with ${PLACE} in it.`);
        const { publicDir } = this.environment.config;
        const files = [
          entry(page.fileName, page.source),
          ...readdirSync(publicDir).map((name) => entry(name, readFileSync(join(publicDir, name)))),
          // These are named after their contents. Pictures, which have a folder, come as one file.
          ...Object.keys(bundle).flatMap((url) => (/^assets\/[^/]+$/.test(url) ? [{ url, revision: null }] : [])),
        ];
        worker.source = String(worker.source).replace(PLACE, () => JSON.stringify(files));
      },
    },
  };
}
