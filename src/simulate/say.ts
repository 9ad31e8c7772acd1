import type { Households } from '../managers/work/households.ts';
import type { Actor } from '../schema/accounts.ts';

/** A chat message, as from WhatsApp. Returns the reply. */
export async function sayInScenario(
  _households: Households,
  _actor: Actor,
  _text: string,
  _requestId: string,
): Promise<string> {
  return '';
}
