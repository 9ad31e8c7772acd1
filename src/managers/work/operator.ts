import type { Id } from '../../schema/basics.ts';
import type { Command, Receipt } from '../../schema/commands.ts';
import type { Answer } from '../../schema/refusals.ts';
import type { Households } from './households.ts';
import { decide } from './pipeline.ts';

/** A command from whoever runs the server, who is no member and may do anything. */
export function asOperator(households: Households, id: Id, command: Command): Promise<Answer<Receipt>> {
  return households.transact(id, (work) => decide(work, null, command, households.store));
}
