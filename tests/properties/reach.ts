// A property proves little about states that its histories never reach, so the tests count them.
import type { Signal } from '../../src/schema/signals.ts';
import type { Rehearsal } from './rehearsal.ts';

function labelOf(signal: Signal) {
  if (signal.type === 'round_closed') return `closed by ${signal.cause}`;
  if (signal.type === 'claim_approved') return `approved by ${signal.how}`;
  return signal.type === 'chore_missed' && signal.penalty > 0 ? 'penalty' : signal.type;
}

export class Reach {
  readonly counts = new Map<string, number>();

  add({ archive, answers }: Rehearsal) {
    const deferredMisses = archive.past_claims.filter(
      ({ defers_miss, status }) => defers_miss && (status === 'disapproved' || status === 'withdrawn'),
    );
    const labels = [
      ...answers,
      ...archive.history.map(({ signal }) => labelOf(signal)),
      ...deferredMisses.map(() => 'deferred miss'),
      ...archive.past_claims.filter(({ place }) => place === 'detached').map(() => 'detached claim'),
    ];
    for (const label of labels) this.counts.set(label, (this.counts.get(label) ?? 0) + 1);
  }

  rarerThan(least: number, labels: string[]) {
    return labels.filter((label) => (this.counts.get(label) ?? 0) < least);
  }
}
