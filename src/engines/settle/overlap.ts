// Absences that overlap make one pause. It remembers them, so that calling one off leaves the others.
import type { Instant } from '../../schema/basics.ts';
import type { Member } from '../../schema/records.ts';

type Pause = NonNullable<Member['pause']>;
export type Part = Omit<Pause, 'parts'>;

export function hasRunOut({ until }: { until: Instant | null }, now: Instant): boolean {
  return until !== null && until <= now;
}

/** The absences that still hold. */
export function partsOf(pause: Pause | null, now: Instant): Part[] {
  return pause ? (pause.parts ?? [pause]).filter((part) => !hasRunOut(part, now)) : [];
}

/** It lasts until the latest end. `parts` is not empty. */
export function pauseOf(from: Instant, parts: Part[]): Pause {
  const ends = parts.map(({ until }) => until ?? Number.POSITIVE_INFINITY);
  const until = Math.max(...ends);
  const repeating = parts.every((part) => part.repeating);
  const isPlain = parts.length === 1 && parts[0]?.from === from;
  return { from, until: Number.isFinite(until) ? until : null, repeating, ...(!isPlain && { parts }) };
}
