import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { cataloguesOnDemand } from './catalogues.mjs';
import { writeNotices } from './notices.mjs';
import { isLazyEntry, oneCore } from './one-core.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The folder, beside a split bundle, that holds the rest of it. */
export const PARTS = 'parts';

/** Split off, such a package has only a default export. Tests of the source would pass, and the built program fail. */
function refuseLazyCommonJs({ inputs }) {
  for (const [file, { imports }] of Object.entries(inputs)) {
    const lazy = isLazyEntry(file) && imports.find(({ path }) => inputs[path]?.format === 'cjs');
    if (lazy) throw new Error(`Do not import() ${lazy.path}, but a file that re-exports what is needed of it.`);
  }
}

/**
 * One file for Node, with the licences of what is in it beside it. With `core`, the file that imports all that
 * is always needed, what is behind an `import()` goes into files of its own, which are not even read until then.
 */
export async function bundle(entry, outfile, { credits = [], logLevel = 'warning', core, seams = [] } = {}) {
  const extension = extname(outfile);
  const { metafile } = await build({
    absWorkingDir: root,
    metafile: true,
    entryPoints: [
      { in: join(root, entry), out: basename(outfile, extension) },
      ...seams.map((seam, number) => ({ in: join(root, seam), out: `${PARTS}/seam-${number}` })),
    ],
    outdir: dirname(outfile),
    outExtension: { '.js': extension },
    splitting: core !== undefined,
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
    plugins: core ? [cataloguesOnDemand(join(dirname(outfile), PARTS)), oneCore(join(root, core))] : [],
    logLevel,
  });
  if (core) refuseLazyCommonJs(metafile);
  const inputs = Object.keys(metafile.inputs)
    .filter((file) => !isLazyEntry(file))
    .map((file) => resolve(root, file));
  writeNotices(join(dirname(outfile), 'NOTICES.txt'), inputs, credits);
}

/** The server and the command line. */
export function bundleProgram(outfile) {
  // What each of these imports gets a file apart. After reading one file of 3 MB, the allocator keeps 10 MB for good.
  const seams = ['src/schema/flaws.ts', 'src/store/sqlite-connection.ts', 'src/managers/work/pipeline.ts'];
  return bundle('src/cli/main.ts', outfile, { core: 'src/cli/program.ts', seams });
}
