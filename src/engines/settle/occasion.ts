import type { Id } from '../../schema/basics.ts';
import type { Absences } from '../chores/availability.ts';

/** Why the household is settling. Only time's own settling is ever at a boundary. */
export interface Occasion {
  by: 'time' | 'command';
  /** The claim that the command approved. */
  approved?: Id;
  /** Who is away, counting the pauses that run out at this very instant. */
  beforeResuming: Absences;
}
