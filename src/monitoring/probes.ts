// Where the server says what it has just done. Nobody listens unless metrics are on, and then a report is dropped at once.
import { channel } from 'node:diagnostics_channel';

export interface Probe<Report> {
  report(report: Report): void;
  /** Returns how to stop listening. */
  listen(listener: (report: Report) => void): () => void;
}

function probe<Report>(name: string): Probe<Report> {
  const reports = channel(`pitchin:${name}`);
  return {
    report: (report) => reports.publish(report),
    listen(listener): () => void {
      const hear = (report: unknown): void => listener(report as Report);
      reports.subscribe(hear);
      return () => reports.unsubscribe(hear);
    },
  };
}

/** Their texts become labels, so each is one of a list in the code, and never something that a user gave. */
export const probes = {
  command: probe<{ command: string; outcome: string }>('command'),
  commit: probe<{ changes: number; ms: number; ok: boolean }>('commit'),
  timer: probe<{ lateMs: number }>('timer'),
  delivery: probe<{ channel: string; outcome: string }>('delivery'),
  connection: probe<{ kind: string; change: 1 | -1 }>('connection'),
};

/** Passes on a command's answer, once it has been counted. */
export function counted<Answer extends { ok: true } | { ok: false; refusal: { code: string } }>(
  command: string,
  answer: Answer,
): Answer {
  probes.command.report({ command, outcome: answer.ok ? 'ok' : answer.refusal.code });
  return answer;
}

/** Counts a connection as held for as long as `listening` lasts. */
export function held(kind: string, listening: Promise<void>): Promise<void> {
  probes.connection.report({ kind, change: 1 });
  return listening.finally(() => probes.connection.report({ kind, change: -1 }));
}
