// A real PostgreSQL of the tests' own: in a temporary folder, on a free port of the loopback address.
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.ts';

/** Folders in which systems keep one installation for each version, off the PATH. */
const INSTALL_ROOTS = [
  '/usr/lib/postgresql',
  '/usr',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  '/usr/local',
  '/Applications/Postgres.app/Contents/Versions',
];

function findPrograms() {
  const installed = INSTALL_ROOTS.filter((root) => existsSync(root)).flatMap((root) =>
    readdirSync(root)
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(root, name, 'bin')),
  );
  const { POSTGRES_BIN, PATH = '' } = process.env;
  const folders = POSTGRES_BIN ? [POSTGRES_BIN] : [...PATH.split(delimiter), ...installed];
  const found = folders.find((bin) => ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(bin, name))));
  if (found) return found;
  throw new Error(
    'PostgreSQL was not found. Install it (Debian: `apt-get install postgresql`; macOS: `brew install postgresql`), or set POSTGRES_BIN to the folder that holds initdb.',
  );
}

/** As under `npm run test:home` without root: we are root in name only, and there is no other user to become. */
function isOnlyUser() {
  return existsSync('/proc/self/uid_map') && /^\s*0\s+\d+\s+1\s*$/.test(readFileSync('/proc/self/uid_map', 'utf8'));
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0 || isOnlyUser()) return undefined;
  const name = /^postgres:/m.test(readFileSync('/etc/passwd', 'utf8')) ? 'postgres' : 'nobody';
  const id = (flag: string) => Number(execFileSync('id', [flag, name], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Only a `durable` one syncs its disk. */
export async function startPostgres({ durable = false } = {}) {
  const bin = findPrograms();
  const user = ordinaryUser();
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) => {
    const command = [join(bin, program), '-D', 'data', ...args];
    const [file = '', ...rest] = isOnlyUser() ? ['unshare', '--map-user=nobody', ...command] : command;
    return promisify(execFile)(file, rest, { cwd: folder, ...user });
  };

  // Without a password, any user of this machine could be the server's superuser while the tests run.
  const password = crypto.randomUUID();
  writeFileSync(join(folder, 'password'), password);
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=${durable ? 'on' : 'off'}`;
  const resume = () => run('pg_ctl', '-l', 'log', '-o', settings, '-w', 'start');
  /** `immediate` is a crash, after which it recovers from its log. */
  const halt = (mode: 'fast' | 'immediate') => run('pg_ctl', '-m', mode, '-w', 'stop');
  try {
    await run('initdb', '-U', 'pitchin', '--auth=password', '--pwfile=password', '-E', 'UTF8', '--no-locale', '-N');
    await resume();
  } catch (cause) {
    const log = existsSync(join(folder, 'log')) ? readFileSync(join(folder, 'log'), 'utf8') : '';
    rmSync(folder, { recursive: true, force: true });
    throw new Error(`PostgreSQL did not start.\n${log}`, { cause });
  }
  return {
    address: `postgres://pitchin:${password}@127.0.0.1:${port}`,
    halt,
    resume,
    async stop() {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) await halt('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
