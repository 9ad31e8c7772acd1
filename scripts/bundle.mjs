import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** One file for Node, with the licences of what is in it beside it. */
export async function bundle(entry, outfile, { credits = [], logLevel = 'warning' } = {}) {
  const { metafile } = await build({
    absWorkingDir: root,
    metafile: true,
    entryPoints: [join(root, entry)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    external: ['libsql', 'pg-native'],
    // Bundled CommonJS libraries still call require.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    logLevel,
  });
  const inputs = Object.keys(metafile.inputs).map((file) => resolve(root, file));
  writeNotices(join(dirname(outfile), 'NOTICES.txt'), inputs, credits);
}
