// Putting things right: taking a command back, standing in, and forgiving.
import { z } from 'zod';

/** The commands that their sender can take back. A claim that waits is withdrawn with `undo` instead. */
export const Undoable = z.enum(['claim', 'complete', 'approve', 'disapprove', 'skip', 'reset', 'set_due', 'set_turn']);
export type Undoable = z.infer<typeof Undoable>;
