import type { HistoryEntry, SignalType } from './signals.ts';

const SET_UP: SignalType[] = [
  'channel_set_up',
  'channel_removed',
  'connection_set_up',
  'connection_removed',
  'webhook_changed',
];

/** Whether it changes what a server listens or sends to. */
export function changesSetUp({ signal }: HistoryEntry): boolean {
  return SET_UP.includes(signal.type);
}
