import { dequal } from 'dequal/lite';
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
  const known = new Map<string, { command: Command; answer: Answer<unknown> | undefined; done: boolean }>();
  return function* ({ request, history, commits }) {
    if (!request) return;
    const { id, sender, command, answers } = request;
    const about = command.type;
    const deeds = deedsIn(history);
    if (SAID_ONCE.some((type) => deeds.indexOf(type) !== deeds.lastIndexOf(type)))
      yield { about, expected: [...new Set(deeds)], found: deeds };

    const key = `${sender}/${id}`;
    const earlier = id === undefined ? undefined : known.get(key);
    if (earlier?.done && deeds.length > 0) yield { about, expected: [], found: deeds };
    if (earlier && !dequal(earlier.command, command)) return;
    if (!earlier && commits === 0 && answers.some(({ ok }) => ok))
      yield { about, expected: { stored: true }, found: { stored: false } };
    const [answer, ...again] = [...(earlier?.answer ? [earlier.answer] : []), ...answers].map(asStored);
    for (const found of again) if (!dequal(found, answer)) yield { about, expected: answer, found };
    if (answer || deeds.length > 0) known.set(key, { command, answer, done: true });
  };
}

/** A refused command changes nothing, and neither does one whose commit failed. */
export function refusalChangesNothing(): Invariant {
  return function* ({ request, history, before, after }) {
    if (!request || request.answers.some(({ ok }) => ok)) return;
    const deeds = deedsIn(history);
    if (request.answers.length > 0 && deeds.length > 0)
      yield { about: request.command.type, expected: [], found: deeds };
    if (history.length > 0 || request.answers.length === 0) return;
    const [expected, found] = [before, after].map(({ settings, shop, takeovers, members }) => ({
      settings,
      shop,
      takeovers,
      members: members.map(({ name, role, points, messaging }) => ({ name, role, points, messaging })),
    }));
    yield* difference(expected, found);
  };
}
