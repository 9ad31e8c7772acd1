// Finds and runs the Schemathesis that `npm run schemathesis:install` installs.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const CHECKS = [
  'not_a_server_error',
  'status_code_conformance',
  'content_type_conformance',
  'response_headers_conformance',
  'response_schema_conformance',
];

function program() {
  const hash = createHash('sha256');
  for (const pins of ['environment.yml', 'requirements.txt'])
    hash.update(readFileSync(new URL(`../../scripts/schemathesis/${pins}`, import.meta.url)));
  const cache = process.env.PITCHIN_TEST_CACHE || join(homedir(), '.cache/pitchin');
  const folder = join(cache, `schemathesis-${hash.digest('hex').slice(0, 12)}`);
  if (existsSync(join(folder, 'complete'))) return join(folder, 'bin/schemathesis');
  throw new Error(`Schemathesis was not found in ${cache}. Run \`npm run schemathesis:install\`.`);
}

/** `facts` are for hooks.py. `answers` has the operation and status of every request. */
export async function schemathesis(folder: string, url: string, facts: object, flags: string[]) {
  writeFileSync(join(folder, 'facts.json'), JSON.stringify(facts));
  writeFileSync(join(folder, 'answers.txt'), '');
  const args = ['run', `${url}/api/openapi.json`, '--url', url, '--checks', CHECKS.join(), '--no-color'];
  const quiet = ['--warnings', 'off', '--suppress-health-check', 'all', '--generation-database', 'none', '--no-shrink'];
  const child = spawn(program(), [...args, ...quiet, '--continue-on-failure', ...flags], {
    cwd: folder,
    // It gets none of our environment, so no proxy setting or token can reach it.
    env: {
      PYTHONUTF8: '1',
      PYTHONHASHSEED: '0',
      // Otherwise Python would leave its cache beside hooks.py, in the checkout.
      PYTHONPYCACHEPREFIX: join(program(), '../../pycache'),
      SCHEMATHESIS_HOOKS: fileURLToPath(new URL('hooks.py', import.meta.url)),
    },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [out, err, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  const answers = readFileSync(join(folder, 'answers.txt'), 'utf8').trim().split('\n');
  return { exitCode, output: out + err, answers: answers.map((line) => line.split(' ')) };
}
