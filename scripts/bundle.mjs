import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';
import { translationsOnDemand } from './translations.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The folder, beside a split bundle, that holds the rest of it. */
export const PARTS = 'parts';

/** Split off, such a package has only a default export. Tests of the source would pass, and the built program fail. */
function refuseLazyCommonJs({ inputs }) {
  for (const [file, { imports }] of Object.entries(inputs)) {
    const lazy = imports.find(({ kind, path }) => kind === 'dynamic-import' && inputs[path]?.format === 'cjs');
    if (lazy) throw new Error(`${file} must import() a file that re-exports what it needs of ${lazy.original}.`);
  }
}

/**
 * One file for Node, with the licences of what is in it beside it. With `split`, what is behind an `import()` goes into
 * files of its own, which are not even read until they are needed.
 */
export async function bundle(entry, outfile, { credits = [], logLevel = 'warning', split = false } = {}) {
  const extension = extname(outfile);
  const { metafile } = await build({
    absWorkingDir: root,
    metafile: true,
    entryPoints: { [basename(outfile, extension)]: join(root, entry) },
    outdir: dirname(outfile),
    outExtension: { '.js': extension },
    splitting: split,
    chunkNames: `${PARTS}/[name]-[hash]`,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    external: ['libsql', 'pg-native'],
    // Bundled CommonJS libraries still call require.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    plugins: split ? [translationsOnDemand(join(dirname(outfile), PARTS))] : [],
    logLevel,
  });
  if (split) refuseLazyCommonJs(metafile);
  const inputs = Object.keys(metafile.inputs).map((file) => resolve(root, file));
  writeNotices(join(dirname(outfile), 'NOTICES.txt'), inputs, credits);
}
