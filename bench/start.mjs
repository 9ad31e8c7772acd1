// Node 20 cannot run TypeScript, so the benchmarks are bundled first, to where the bundles still find libsql.
// The product and the floor are built there too, by the function that builds dist/.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundle, bundleProgram } from '../scripts/bundle.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const cache = here('../node_modules/.cache/pitchin');
mkdirSync(cache, { recursive: true });
const workshop = mkdtempSync(join(cache, 'bench-'));
process.on('exit', () => rmSync(workshop, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

writeFileSync(join(workshop, 'package.json'), '{ "type": "module" }');
const own = { bundle: true, platform: 'node', packages: 'external', logLevel: 'warning' };
await Promise.all([
  build({ ...own, format: 'esm', entryPoints: [here('main.ts')], outfile: join(workshop, 'main.mjs') }),
  build({
    ...own,
    format: 'cjs',
    entryPoints: [here('server/harness/probe.ts')],
    outfile: join(workshop, 'probe.cjs'),
  }),
  bundle('bench/server/floor/main.ts', join(workshop, 'floor/floor.js')),
  bundleProgram(join(workshop, 'product/cli.js')),
]);
mkdirSync(join(workshop, 'product/web'));
mkdirSync(join(workshop, 'product/docs'));
await import(pathToFileURL(join(workshop, 'main.mjs')).href);
