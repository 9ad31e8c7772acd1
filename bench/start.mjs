// Node 20 cannot run TypeScript, so the benchmarks are bundled first, to where the bundle still finds libsql.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const bundle = new URL('../node_modules/.cache/pitchin/bench.mjs', import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL('main.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  logLevel: 'warning',
});
await import(bundle.href);
