import type { Receipt } from '../../../src/schema/commands.ts';
import type { Problem } from '../../../src/schema/views.ts';
import type { Shot } from '../photos/camera.ts';

interface OnShare {
  chore: string;
  member: string;
  for: string;
  round: number;
}

/** What can wait for a network. Each names its round or its claim, so it lands there or nowhere. */
export type Deed =
  | { op: 'claim' | 'complete' | 'wall_claim'; args: OnShare; waits: boolean }
  | { op: 'tick_step' | 'wall_tick_step'; args: OnShare & { step: string; done: boolean } }
  | { op: 'approve'; args: { chore: string; member: string; claim: string; points?: number } };

export interface Intent {
  household: string;
  deed: Deed;
  /** Kept as words, because the chore may be gone by the time that the tap is refused. */
  about: { chore: string; member: string };
  shot?: Shot;
}

export interface Tap extends Intent {
  /** Its idempotency key. */
  id: string;
  /** When it was made, on the server's clock. */
  at: number;
  state: 'queued' | 'sent' | 'refused';
  /** The uploaded `shot`. */
  photo?: string;
  /** What each attempt added to the arguments. The server answers only the first that it got under this key. */
  attempts: object[];
  /** On the wall: it waits for its member's PIN, and holds up nobody else's. */
  locked?: boolean;
  receipt?: Receipt;
  problem?: Problem;
  /** Taken back by whoever made it. It stays in the queue until the server is known not to hold it. */
  undone?: boolean;
}

export function isFinish(deed: Deed): deed is Extract<Deed, { waits: boolean }> {
  return 'waits' in deed;
}

export function isStep(deed: Deed): deed is Extract<Deed, { args: { step: string } }> {
  return 'step' in deed.args;
}

export function isAtWall({ deed }: Intent): boolean {
  return deed.op.startsWith('wall_');
}
