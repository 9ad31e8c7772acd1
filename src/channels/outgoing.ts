// What every channel is given to send, and what it can say of the attempt.
import type { Trouble } from '../schema/channels.ts';
import type { ChatButton } from '../schema/chat.ts';

export interface Outgoing {
  /** Empty for a reply. */
  title: string;
  text: string;
  buttons: ChatButton[];
  /** For a device that adds words of its own. */
  language?: string;
  /** The one chore that it is about, which a tap then opens. */
  chore?: string;
}

/** `later` is only for an attempt that certainly did nothing. Whatever may have gone is `unknown`. */
export type Setback =
  | { result: 'later'; trouble: Trouble; after?: number }
  | { result: 'failed' | 'unknown' | 'unreachable'; trouble: Trouble };

export type Attempt = { result: 'sent' } | Setback;

/** WhatsApp says later how far a message got. */
export type Report = Attempt | { result: 'delivered' | 'read' };

export type Fetched<Value> = { result: 'fetched'; value: Value } | Setback;

/** Where a service is, and when to stop waiting for it. */
export interface Line {
  url: string;
  timeout: number;
  signal: AbortSignal;
  /** In place of the network, for a simulated service. */
  fetch?: (url: string, request: RequestInit) => Promise<Response>;
}

/** A chat has no place for a title, so it is the first line. */
export function wholeText({ title, text }: Outgoing): string {
  return title && title !== text ? `${title}\n${text}` : text;
}

/** At most `most` UTF-16 units, which is how the services count, and never half a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
