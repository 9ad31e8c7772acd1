// npm runs this after installing a clone and before packing it, so neither needs a build step of its own.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const exists = (path) => existsSync(join(root, path));
const hasTools = () => exists('node_modules/esbuild') && exists('node_modules/vite');
const { npm_config_global, npm_config_location, npm_config_global_prefix, npm_execpath } = process.env;

// From a git URL, npm installs in a clone of its own and then packs that, and so runs this twice.
const isNpmsClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone[^\\/]*$/.test(root);
// With -g it passes that flag on to the first step, which then installs no tools, and links the clone in as the package.
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';

function installTools() {
  const flags = [
    '--global=false',
    '--location=project',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  execFileSync(process.execPath, [npm_execpath, 'ci', `--prefix=${root}`, ...flags], { cwd: root, stdio: 'inherit' });
}

/**
 * Otherwise the package is unpacked through that link, into a clone that is deleted straight away. The link has also
 * taken the place of the dependencies that npm had already unpacked, so those are put back.
 */
function unlinkClone() {
  const { name, packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const installed = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== root) return;
  unlinkSync(installed);
  mkdirSync(installed);
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path && !dev && exists(path)) cpSync(join(root, path), join(installed, path), { recursive: true });
  }
}

if (isNpmsClone && exists('dist/cli.js')) {
  if (isGlobal) unlinkClone();
} else {
  if (isNpmsClone && isGlobal && !hasTools()) installTools();
  if (hasTools()) {
    await import('./build.mjs');
  } else if (!exists('dist/cli.js')) {
    // npm leaves the tools out under --omit=dev or NODE_ENV=production. That is fine only if the build is there already.
    console.error('Pitchin cannot be built without its development packages. In a clone, run: npm ci --include=dev');
    process.exitCode = 1;
  }
}
