import type { Id } from '../../schema/basics.ts';

/** Why the household is settling. Only time's own settling is ever at a boundary. */
export interface Occasion {
  by: 'time' | 'command';
  /** The claim that the command approved. */
  approved?: Id;
  /** Members whose pause runs out at this very instant. */
  resuming: ReadonlySet<Id>;
}
