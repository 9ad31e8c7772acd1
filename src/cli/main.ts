import { fstatSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { errorCode } from '../locales/failure.ts';
import { systemClock } from '../runtime/clock.ts';
import { language } from './io.ts';
import { BAD_INPUT, runCli } from './program.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault, and must not stop a server.
// Any other loss, such as a backup cut short by a full disk, must not pass for success.
let isOutputLost = false;
function outputFailed(error: unknown): void {
  const code = errorCode(error);
  if (code === 'EPIPE' || isOutputLost) return;
  isOutputLost = true;
  process.stderr.write(`${language.t('failures.unwritable_output', { code })}\n`);
  process.once('exit', () => {
    process.exitCode = BAD_INPUT;
  });
}
process.stdout.on('error', outputFailed);
// A log that cannot be written has nowhere to say so, and must not stop a server either.
process.stderr.on('error', () => {});

function print(text: string): void {
  try {
    // Node's stream writes to a file once, and takes no notice if only a part went in.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    outputFailed(error);
  }
}

/** Requests and sends have five seconds each. Past that, the database or the disk is not answering. */
const STOP_WITHIN_SECONDS = 15;
function giveUp(): never {
  process.stderr.write(`${language.t('faults.stop_overdue', { seconds: STOP_WITHIN_SECONDS })}\n`);
  process.exit(1);
}

process.exitCode = await runCli(process.argv.slice(2), {
  out: (line) => print(`${line}\n`),
  err: (line) => void process.stderr.write(`${line}\n`),
  isTerminal: process.stderr.isTTY,
  clock: systemClock,
  built: fileURLToPath(new URL('.', import.meta.url)),
  stopped: () =>
    new Promise((resolve) => {
      for (const signal of ['SIGINT', 'SIGTERM']) {
        process.once(signal, () => {
          setTimeout(giveUp, STOP_WITHIN_SECONDS * 1000).unref();
          resolve();
        });
      }
    }),
});
