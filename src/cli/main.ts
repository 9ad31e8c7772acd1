import { fileURLToPath } from 'node:url';
import { systemClock } from '../runtime/clock.ts';
import { runCli } from './program.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault, and must not stop a server.
process.stdout.on('error', () => {});

process.exitCode = await runCli(process.argv.slice(2), {
  out: (line) => void process.stdout.write(`${line}\n`),
  err: (line) => void process.stderr.write(`${line}\n`),
  clock: systemClock,
  built: fileURLToPath(new URL('.', import.meta.url)),
  stopped: () =>
    new Promise((resolve) => {
      process.once('SIGINT', () => resolve());
      process.once('SIGTERM', () => resolve());
    }),
});
