// For `import()`: four languages' words take long to load, and many servers never hear a message.

import { planTap } from '../../engines/chat/buttons.ts';
import { conversationAfter, type Outcome } from '../../engines/chat/outcome.ts';
import { isOutdated } from '../../engines/chat/planning/lateness.ts';
import type { Scene } from '../../engines/chat/planning/plan.ts';
import { withoutUnusedPoints } from '../../engines/chat/planning/points-off.ts';
import { reverseOf } from '../../engines/chat/planning/undo.ts';
import { understand } from '../../engines/chat/understand.ts';
import { accessRefusal } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { languageIn } from '../../locales/translate.ts';
import { vocabulariesFor } from '../../locales/vocabularies.ts';
import { counted } from '../../monitoring/probes.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Instant } from '../../schema/basics.ts';
import { CHAT_LIMITS, type ChatMessage, type ChatReply } from '../../schema/chat.ts';
import type { Deed } from '../../schema/conversation.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { loadConversation } from '../../store/chat.ts';
import type { Store } from '../../store/tables.ts';
import { addTurn } from '../../store/write/chat-rows.ts';
import { replyView, sayTap } from '../../views/chat/reply.ts';
import { timestamp } from '../../views/wording.ts';
import type { Households } from '../work/households.ts';
import { attempt } from '../work/pipeline.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { lastToldTo } from './told.ts';
import { weeksAskedFor } from './weeks.ts';

/** `sent_at` is for a message that was fetched after an outage. */
export type ChatInput = ChatMessage & { sent_at?: Instant };

/** A deed of several steps is done whole or not at all. */
async function perform(work: UnitOfWork, store: Store, actor: Actor, scene: Scene, deed: Deed): Promise<Outcome[]> {
  const outdated = deed.find((step) => isOutdated(scene, step));
  if (outdated) return [{ is: 'outdated', step: outdated }];
  const rollBack = work.savepoint();
  const outcomes: Outcome[] = [];
  for (const step of deed) {
    const before = { ...scene, household: work.household };
    const [history, ledger] = [work.history.length, work.ledger.length];
    const answer = counted(step.type, await attempt(work, actor, step, store));
    if (!answer.ok) {
      if (outcomes.length > 0) rollBack();
      return [{ is: 'refused', step, refusal: answer.refusal }];
    }
    const signals = work.history.slice(history).map(({ signal }) => signal);
    const reverse = reverseOf(before, work.household, step, answer.result);
    outcomes.push({ is: 'done', step, signals, ledger: work.ledger.slice(ledger), reverse });
  }
  return outcomes;
}

/** Answers one message. What it changes, the reply and the conversation are stored in one commit. */
export function say(
  households: Households,
  actor: Actor,
  { sent_at, ...message }: ChatInput,
  requestId?: string,
): Promise<Answer<ChatReply>> {
  const { store } = households;
  // The same message may come once live and once fetched, so its time is no part of what the id stands for.
  const request = requestId === undefined ? undefined : { id: requestId, of: ['say', message] };
  return households.once(actor, request, async (work) => {
    const { household, now } = work;
    const speaker = findMember(household, actor.member);
    const refusal = accessRefusal(household, actor, { role: 'member', writes: true });
    if (refusal || !speaker) return refuse(refusal ?? { code: 'unknown_member', name: actor.member });

    const conversation = await loadConversation(store, household.id, speaker.id);
    const told = await lastToldTo(store, household, speaker.id);
    const scene: Scene = { household, speaker, conversation, told, now, said_at: Math.min(sent_at ?? now, now) };
    const text = 'text' in message ? message.text : '';
    // Half a message could mean the opposite of the whole, so one that is too long is not read at all.
    const readable = text.length > CHAT_LIMITS.text ? '' : text;
    const language = languageIn(household, speaker.id);
    const vocabularies = vocabulariesFor(language.locale, household.settings.language);
    const meant = 'button' in message ? planTap(scene, message.button) : understand(scene, vocabularies, readable);
    const plan = withoutUnusedPoints(scene, meant);

    const outcomes: Outcome[] = [];
    for (const deed of plan.deeds) outcomes.push(...(await perform(work, store, actor, scene, deed)));

    const next = conversationAfter(scene, plan, outcomes);
    const weeks = await weeksAskedFor(store, scene, plan.notes);
    const reader = { household: work.household, now, language, speaker: speaker.id, weeks };
    const reply = replyView(reader, plan, outcomes, next);
    const said = 'button' in message ? sayTap({ ...reader, household }, conversation, message.button, plan) : text;
    const turn = { number: next.turn, at: timestamp(now), said: said.slice(0, CHAT_LIMITS.text), reply };
    work.rows.push(addTurn(household.id, speaker.id, next, turn));
    return accept(reply);
  });
}
