import type { Language } from '../locales/translate.ts';
import { say } from '../managers/chat/say.ts';
import type { Households } from '../managers/work/households.ts';
import type { Actor } from '../schema/accounts.ts';
import { sayRefusal } from '../views/wording.ts';

/** A chat message, as from WhatsApp. Returns the reply. */
export async function sayInScenario(
  households: Households,
  actor: Actor,
  text: string,
  requestId: string | undefined,
  language: Language,
): Promise<string> {
  const answer = await say(households, actor, { text }, requestId);
  return answer.ok ? answer.result.text : sayRefusal(language, answer.refusal);
}
