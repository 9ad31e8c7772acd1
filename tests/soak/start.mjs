// Node 20 cannot run TypeScript, so the command is bundled first, to where the bundle still finds the libraries.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const bundle = new URL('../../node_modules/.cache/pitchin/soak.mjs', import.meta.url);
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
