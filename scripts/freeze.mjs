// Freezes this version into tests/releases/VERSION, for every later version to be tested against.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const root = fileURLToPath(new URL('..', import.meta.url));
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const kept = join('tests', 'releases', version);
const { replace } = parseArgs({ options: { replace: { type: 'boolean' } } }).values;

if (existsSync(join(root, kept)) && !replace) {
  console.error(`${kept} is already frozen. Only if that version was never released: npm run freeze -- --replace`);
  process.exit(2);
}

function passes(options, variables) {
  const args = [join('node_modules', 'vitest', 'vitest.mjs'), 'run', ...options];
  const env = { ...process.env, ...variables };
  return spawnSync(process.execPath, args, { cwd: root, env, stdio: 'inherit' }).status === 0;
}

// Made aside, so that a failure leaves what was frozen as it is.
const made = mkdtempSync(join(tmpdir(), 'pitchin-freeze-'));
const isMade = passes(['--config', 'tests/releases/freezing/vitest.config.ts'], { PITCHIN_FREEZE_INTO: made });
if (isMade) {
  rmSync(join(root, kept), { recursive: true, force: true });
  cpSync(made, join(root, kept), { recursive: true });
}
rmSync(made, { recursive: true });
if (isMade && passes(['--project', 'node', 'tests/releases']))
  console.log(`Froze ${kept}. Commit it with the release.`);
else process.exitCode = 1;
