import type { Told } from '../../engines/chat/planning/plan.ts';
import type { Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import { deliveryOutcomes } from '../../store/outbox.ts';
import { messagesBefore } from '../../store/past.ts';
import type { Store } from '../../store/tables.ts';

/** Messages are kept in the order in which they were raised, and the last to be sent is among the newest. */
const NEWEST = 50;

export async function lastToldTo(store: Store, { id, home, post }: Household, member: Id): Promise<Told | undefined> {
  if (home.held.length === 0) return undefined;
  const sent = (await messagesBefore(store, id, member, { before: post.last_number + 1, limit: NEWEST })).filter(
    ({ fate }) => fate === 'sent',
  );
  const at = Math.max(0, ...sent.map((message) => message.at));
  const last = sent.filter((message) => message.at === at);
  const questions = last.flatMap(({ subject }) =>
    subject.of === 'signal' && subject.signal.type === 'calls_held' ? subject.signal.question : [],
  );
  const outcomes = await deliveryOutcomes(
    store,
    id,
    last.flatMap(({ delivery }) => delivery ?? []),
  );
  const arrived = [...outcomes.values()].every((status) => ['sent', 'delivered', 'read'].includes(status));
  return last.length > 0 ? { at, questions, alone: last.length === 1, arrived } : undefined;
}
