import { expect, onTestFinished } from 'vitest';
import { runCli } from '../../src/cli/program.ts';
import { scratch } from '../support/cli.ts';

/** The real `serve` in this process, with a household whose admin is signed in. */
export async function serve(flags: string[], isTerminal = false) {
  const [out, lines]: string[][] = [[], []];
  let stop = () => {};
  const ended = runCli(['serve', '--port', '0', '--data', scratch(), ...flags], {
    out: (line) => out.push(line),
    err: (line) => lines.push(line),
    isTerminal,
    clock: Date,
    stopped: () => new Promise((resolve) => (stop = resolve)),
  });
  onTestFinished(async () => {
    stop();
    await ended;
  });
  await expect.poll(() => [...out, ...lines].join(), { timeout: 60_000, interval: 10 }).toContain('#/link/');
  const url = `http://127.0.0.1:${/localhost:(\d+)/.exec(out[0])?.[1]}`;
  let [cookie, home] = ['', ''];
  const call = (path: string, body?: object, headers = {}) =>
    fetch(url + (path.startsWith('/') ? path : `${home}/${path}`), {
      method: body ? 'POST' : 'GET',
      headers: { cookie, 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  async function found() {
    const signIn = { secret: /#\/link\/(\S+)/.exec(out[0])?.[1], username: 'pat', password: 'correct horse' };
    const settings = { kind: 'family', name: 'The Lees', time_zone: 'UTC', members: [], starters: [] };
    const founded = await call('/api/v1/links/set_up', { ...signIn, ...settings, admin: { name: 'Pat' } });
    const { household } = await founded.json();
    [cookie, home] = [founded.headers.getSetCookie()[0].split(';')[0], `/api/v1/households/${household}`];
    return household as string;
  }
  return { url, lines, call, found };
}
