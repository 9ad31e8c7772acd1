// Follows a Dockerfile without a container engine. A folder takes the place of the root, and this machine of the base.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const IS_ROOT = process.getuid?.() === 0;

type Variables = Record<string, string>;

function expand(text: string, variables: Variables) {
  return text.replace(/\$(\w+)|\$\{(\w+):([-+])([^}]*)\}/g, (_, plain, name, sign, other) => {
    const value = variables[plain ?? name] ?? '';
    if (sign === '+') return value && other;
    return sign === '-' ? value || other : value;
  });
}

const instructions = readFileSync('Dockerfile', 'utf8')
  .split('\n')
  .filter((line) => /^[^#\s]/.test(line))
  .map((line) => line.split(/ (.*)/) as [string, string]);

/** The ignore file leaves out everything, and then names what is let in. */
const CONTEXT = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm) ?? [];

function copy(words: string[], workdir: string) {
  const fromStage = words[0]?.startsWith('--from=');
  const sources = words.slice(fromStage ? 1 : 0, -1);
  const target = words.at(-1) ?? '';
  for (const source of sources) {
    if (!fromStage && !CONTEXT.includes(source.split('/')[0] ?? '')) throw new Error(`${source} is in .dockerignore`);
    const path = resolve(workdir, target, target.endsWith('/') ? basename(source) : '');
    cpSync(source, path, { recursive: true, verbatimSymlinks: true });
  }
}

/** Works out the image's settings. `steps` are what is left to do to make its files. */
export function readDockerfile(root: string, buildArgs: Variables = {}) {
  const fresh = () => ({ workdir: root, user: '0:0', env: { PATH: process.env.PATH ?? '' } as Variables });
  const commands: Record<string, string[]> = {};
  const steps: (() => unknown)[] = [];
  let image = fresh();
  let args: Variables = {};
  for (const [instruction, written] of instructions) {
    const rooted = written.replace(/(?<=^|[ =])\/(app|build|data)\b/g, (path) => join(root, path));
    // Only root can give a file away.
    const text = IS_ROOT ? rooted : rooted.replace('-o 1000 -g 1000', '');
    const words = expand(text, { ...args, ...image.env }).split(' ');
    const pairs = words.map((word) => word.split(/=(.*)/).slice(0, 2) as [string, string?]);
    const { workdir } = image;
    switch (instruction) {
      case 'FROM':
        [image, args] = [fresh(), {}];
        break;
      case 'WORKDIR':
        image.workdir = text;
        steps.push(() => mkdirSync(text, { recursive: true }));
        break;
      case 'COPY':
        steps.push(() => copy(words, workdir));
        break;
      case 'RUN': {
        const env = { ...process.env, ...image.env, NODE_ENV: undefined, npm_config_prefer_offline: 'true' };
        steps.push(() => promisify(execFile)('sh', ['-c', text], { cwd: workdir, env }));
        break;
      }
      case 'ENV':
        Object.assign(image.env, Object.fromEntries(pairs));
        break;
      case 'ARG':
        for (const [name, value = ''] of pairs) args[name] = buildArgs[name] ?? value;
        break;
      case 'USER':
        image.user = words.join();
        break;
      case 'ENTRYPOINT':
      case 'CMD':
      case 'HEALTHCHECK':
        commands[instruction] = JSON.parse(text.slice(text.indexOf('[')));
        break;
      case 'EXPOSE':
      case 'VOLUME':
      case 'LABEL':
        commands[instruction] = words;
        break;
      default:
        throw new Error(`These tests cannot follow ${instruction}`);
    }
  }
  return { ...image, commands, steps };
}
