// Builds dist/: the server, the app, and the API docs page. `server` or `web` builds only that part.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { writeNotices } from './notices.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const [only] = process.argv.slice(2);

function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|css|html|svg|json)$/.test(name)) continue;
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  }
}

async function buildServer() {
  const { bundleProgram, PARTS } = await import('./bundle.mjs');
  // A server that is running may yet load an older part, so a rebuild of the server alone leaves those.
  if (!only) rmSync(join(dist, PARTS), { recursive: true, force: true });
  await bundleProgram(join(dist, 'cli.js'));
  await (await import('./photo-worker.mjs')).buildPhotoWorker(dist);
  await (await import('./import-worker.mjs')).buildImportWorker(dist);

  const docs = join(dist, 'docs');
  mkdirSync(docs, { recursive: true });
  for (const name of ['swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt', 'swagger-ui.css', 'LICENSE']) {
    copyFileSync(join(root, 'node_modules/swagger-ui-dist', name), join(docs, name));
  }
  copyFileSync(join(root, 'scripts/api-docs-start.js'), join(docs, 'start.js'));
  compress(docs);
}

async function buildWeb() {
  const { build } = await import('vite');
  rmSync(join(dist, 'web'), { recursive: true, force: true });
  const { output } = await build({ configFile: join(root, 'web/vite.config.ts'), logLevel: 'warn' });
  const inputs = output.flatMap(
    (file) => file.moduleIds ?? file.originalFileNames.map((name) => resolve(root, 'web', name)),
  );
  // The service worker is a build of its own, which reports no inputs.
  for (const part of ['core', 'precaching', 'routing', 'strategies'])
    inputs.push(join(root, 'node_modules', `workbox-${part}`, 'index.js'));
  // The pictures come by way of a plugin, from a package that holds no licence text.
  const pictures = readFileSync(join(root, 'scripts/fluent-emoji-licence.txt'), 'utf8');
  writeNotices(join(dist, 'web/NOTICES.txt'), inputs, [pictures]);
  compress(join(dist, 'web'));
}

if (only !== 'web') await buildServer();
if (only !== 'server') await buildWeb();
