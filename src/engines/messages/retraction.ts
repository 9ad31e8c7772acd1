// An answer or a miss that was taken back must not arrive afterwards, from the gate or from the outbox.
import type { Instant } from '../../schema/basics.ts';
import type { Message, Post } from '../../schema/messages.ts';
import type { Signal } from '../../schema/signals.ts';
import { DAY } from '../time/zone.ts';

/** The same for a signal and for the one that undoes it. */
function newsIn(signal: Signal): string | undefined {
  if (signal.type === 'chore_missed' || signal.type === 'miss_undone') return `${signal.chore}:${signal.serial}`;
  if (signal.type === 'command_taken_back') return signal.made ?? undefined;
  return 'claim' in signal && signal.type !== 'claim_made' ? signal.claim : undefined;
}

export function retract(post: Post, undoing: Signal, now: Instant): Post {
  const about = newsIn(undoing);
  if (about === undefined) return post;
  // No message is sent more than a day after it was raised.
  const recent = (post.retracted ?? []).filter((other) => now < other.at + DAY && other.about !== about);
  return { ...post, retracted: [...recent, { about, up_to: post.last_number, at: now }] };
}

export function isRetracted({ retracted = [] }: Post, { number, subject }: Message): boolean {
  if (subject.of !== 'signal') return false;
  return retracted.some(({ about, up_to }) => number <= up_to && about === newsIn(subject.signal));
}
