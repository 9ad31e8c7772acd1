// npm runs this after installing a clone and before packing it, so neither needs a build step of its own.
import { existsSync } from 'node:fs';

const exists = (path) => existsSync(new URL(`../${path}`, import.meta.url));

if (exists('node_modules/esbuild') && exists('node_modules/vite')) {
  await import('./build.mjs');
} else if (!exists('dist/cli.js')) {
  // npm leaves the tools out under --omit=dev or NODE_ENV=production. That is fine only if the build is there already.
  console.error('Pitchin cannot be built without its development packages. In a clone, run: npm ci --include=dev');
  process.exitCode = 1;
}
