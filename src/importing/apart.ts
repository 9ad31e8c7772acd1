// A process and not a thread: a damaged database can make SQLite's driver abort, which would take a server with it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { languageFor } from '../locales/translate.ts';
import type { Outcome, Rehearser, Report } from './order.ts';

/** By the file's size, so that a small file cannot take what only a large one needs. */
function limitsFor(megabytes: number): { heapMegabytes: number; seconds: number } {
  return { heapMegabytes: Math.min(512 + 16 * megabytes, 3072), seconds: Math.min(60 + 10 * megabytes, 1800) };
}

const COMPLAINT_KEPT = 4000;

/** `built` is the folder that the build wrote. */
export function rehearsingApart(built: string, limits = limitsFor): Rehearser {
  const script = resolve(built, 'import', 'worker.mjs');
  return async (order, tell, signal) => {
    signal.throwIfAborted();
    const { folder, bytes } = order;
    const { heapMegabytes, seconds } = limits(Math.round(bytes / 2 ** 20));
    const child = fork(script, {
      execArgv: [`--max-old-space-size=${heapMegabytes}`],
      // Whatever it writes goes with the folder, even if it is killed. It needs none of the server's secrets.
      cwd: folder,
      env: { TMPDIR: folder, TEMP: folder, SQLITE_TMPDIR: folder, SystemRoot: process.env.SystemRoot },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const stop = (): void => void child.kill('SIGKILL');
    let outcome: Outcome | undefined;
    let complaint = '';
    let isOvertime = false;
    const timer = setTimeout(() => {
      isOvertime = true;
      stop();
    }, seconds * 1000);
    child.stderr?.on('data', (chunk) => {
      if (complaint.length < COMPLAINT_KEPT) complaint += chunk;
    });
    child.on('message', (report: Report) => {
      if ('outcome' in report) {
        outcome = report.outcome;
        return stop();
      }
      // The file has been accepted, and writing its rows takes as long as the machine needs.
      if (report.progress.stage === 'checking') clearTimeout(timer);
      tell(report.progress);
    });
    signal.addEventListener('abort', stop);
    try {
      // If it has died already, `close` says so.
      child.send(order, () => {});
      await once(child, 'close');
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }

    signal.throwIfAborted();
    if (outcome) return outcome;
    const { t } = languageFor(order.language);
    if (isOvertime) return { ok: false, why: t('importing.too_slow', { seconds }) };
    if (/out of memory/.test(complaint)) {
      return { ok: false, why: t('importing.too_heavy', { limit: heapMegabytes }) };
    }
    return { ok: false, why: t('importing.reader_stopped'), fault: complaint || String(child.signalCode) };
  };
}
