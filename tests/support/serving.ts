import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';

/** Runs a built `pitchin serve` on a free port, until it is stopped or the test ends. */
export async function serving(program: string, flags: string[], cwd?: string) {
  const server = spawn(process.execPath, [program, 'serve', '--port', '0', ...flags], { cwd });
  const exited = once(server, 'exit');
  const stop = async (signal: NodeJS.Signals) => {
    server.kill(signal);
    await exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const address = /http:\/\/localhost:(\d+)/;
  await expect.poll(() => output, { timeout: 60_000 }).toMatch(address);
  return { url: `http://127.0.0.1:${address.exec(output)?.[1]}`, output, stop };
}
