// An answer or a miss that was taken back must not arrive afterwards, from the gate or from the outbox.
import type { Instant } from '../../schema/basics.ts';
import type { Message, Post } from '../../schema/messages.ts';
import type { Signal } from '../../schema/signals.ts';
import { DAY } from '../time/zone.ts';

const MISSES_ARE_NEWS_FOR = 7 * DAY;

/** The same for a signal and for the one that undoes it. */
function newsIn(signal: Signal): string | undefined {
  if (signal.type === 'chore_missed' || signal.type === 'miss_undone') return `${signal.chore}:${signal.serial}`;
  if (signal.type === 'share_handed_back' || signal.type === 'hand_back_undone') return signal.takeover;
  if (signal.type === 'command_taken_back') return signal.made ?? undefined;
  return 'claim' in signal && signal.type !== 'claim_made' ? signal.claim : undefined;
}

export function retract(post: Post, undoing: Signal, now: Instant): Post {
  const about = newsIn(undoing);
  // Forgiving two months of misses must not list them all.
  const isOldNews = undoing.type === 'miss_undone' && Date.parse(undoing.day) < now - MISSES_ARE_NEWS_FOR;
  if (about === undefined || isOldNews) return post;
  const others = (post.retracted ?? []).filter((other) => other.about !== about);
  return { ...post, retracted: [...others, { about, up_to: post.last_number, at: now }] };
}

/** No message is sent more than a day after it was raised. */
export function withoutOldRetractions(post: Post, now: Instant): Post {
  if (!post.retracted?.some(({ at }) => at + DAY <= now)) return post;
  return { ...post, retracted: post.retracted.filter(({ at }) => now < at + DAY) };
}

export function isRetracted({ retracted = [] }: Post, { number, subject }: Message): boolean {
  if (subject.of !== 'signal') return false;
  return retracted.some(({ about, up_to }) => number <= up_to && about === newsIn(subject.signal));
}
