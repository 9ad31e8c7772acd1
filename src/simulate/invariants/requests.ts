import { dequal } from 'dequal/lite';
import { householdWake } from '../../engines/settle/wake.ts';
import type { Command } from '../../schema/commands.ts';
import type { Answer } from '../../schema/refusals.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import { asStored, difference } from './difference.ts';
import type { Invariant } from './observation.ts';

/** One command says each of these at most once. */
const SAID_ONCE = ['claim_made', 'points_adjusted', 'preset_applied', 'points_paid_out', 'reward_requested'];

/** The one refusal that history notes does not count, since it changes nothing. */
function deedsIn(history: HistoryEntry[]): string[] {
  const deeds = history.filter(({ actor, signal }) => actor !== null && signal.type !== 'takeover_limit_hit');
  return deeds.map(({ signal }) => signal.type);
}

/** A repeated request is answered, not redone, whatever became of its first answer. */
export function onceARequest(): Invariant {
  const known = new Map<string, { command: Command; answer: Answer<unknown> | undefined }>();
  /** Ids that went unanswered, and may be stored all the same. */
  const inDoubt = new Set<string>();
  return function* ({ request, history, commits }) {
    if (!request) return;
    const { id, sender, command, answers } = request;
    const about = command.type;
    const deeds = deedsIn(history);
    if (SAID_ONCE.some((type) => deeds.indexOf(type) !== deeds.lastIndexOf(type)))
      yield { about, expected: [...new Set(deeds)], found: deeds };

    const key = `${sender}/${id}`;
    const earlier = id === undefined ? undefined : known.get(key);
    if (earlier && deeds.length > 0) yield { about, expected: [], found: deeds };
    if (earlier && !dequal(earlier.command, command)) return;
    if (id !== undefined && answers.length === 0) inDoubt.add(key);
    if (!earlier && !inDoubt.has(key) && commits === 0 && answers.some(({ ok }) => ok))
      yield { about, expected: { stored: true }, found: { stored: false } };
    const [answer, ...again] = [...(earlier?.answer ? [earlier.answer] : []), ...answers].map(asStored);
    for (const found of again) if (!dequal(found, answer)) yield { about, expected: answer, found };
    // Then the id stands for a request that went unanswered, and not for this one.
    if (answer?.ok === false && answer.refusal.code === 'request_id_reused') return;
    if (answer || deeds.length > 0) known.set(key, { command, answer });
  };
}

/** A refused command changes nothing. Time may, on the way to it, and its commit passes the message gate like any other. */
export function refusalChangesNothing(): Invariant {
  return function* ({ request, history, before, after, now }) {
    if (!request || request.answers.length === 0 || request.answers.some(({ ok }) => ok)) return;
    const deeds = deedsIn(history);
    if (deeds.length > 0) yield { about: request.command.type, expected: [], found: deeds };
    const wasDue = (householdWake(before) ?? Number.POSITIVE_INFINITY) <= now;
    const isNoted = history.some(({ signal }) => signal.type === 'takeover_limit_hit');
    if (!wasDue && !isNoted) yield* difference(before, { ...after, post: before.post });
  };
}
