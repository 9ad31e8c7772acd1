import type { Instant } from '../../schema/basics.ts';
import type { Appliance } from '../../schema/home/settings.ts';
import type { Cycle, Sight } from '../../schema/home/state.ts';
import type { Household } from '../../schema/records.ts';
import { afterInstant } from '../time/duration.ts';
import { MINUTE } from '../time/zone.ts';
import type { HomeDraft } from './draft.ts';
import { keyed } from './sight.ts';

export function stillUntil(
  { settings }: Household,
  appliance: Appliance,
  cycle: Cycle | undefined,
): Instant | undefined {
  const since = cycle?.still_since ?? null;
  return since === null ? undefined : afterInstant(settings.time_zone, since, appliance.quiet_for);
}

/** A cycle is forgotten in the commit that reports it, which is why it is reported exactly once. */
export function followCycles(draft: HomeDraft, sight: Sight): void {
  const { home, household, now, signals } = draft;
  const before = home.cycles;
  home.cycles = {};
  for (const [key, appliance] of keyed(household.settings.housekeeping.appliances)) {
    const activity = sight.appliances[key];
    let cycle = before[key];
    if (cycle) {
      const still_since = activity === 'still' ? (cycle.still_since ?? now) : null;
      // A wait that had already run out counts, even if a new reading arrives before it was looked at.
      const waited = [cycle, { ...cycle, still_since }].find(
        (one) => now >= (stillUntil(household, appliance, one) ?? Number.POSITIVE_INFINITY),
      );
      const endedAt = activity === 'finished' ? now : (waited?.still_since ?? null);
      if (endedAt !== null) report(draft, appliance, cycle.began_at, endedAt);
      cycle = endedAt === null ? { ...cycle, still_since } : undefined;
    }
    if (!cycle && activity === 'running') {
      cycle = { began_at: now, still_since: null };
      signals.push({ type: 'cycle_began', appliance: appliance.name });
    }
    if (cycle) home.cycles[key] = cycle;
  }
}

function report(
  { household, signals }: HomeDraft,
  { name, min_run, chore, within }: Appliance,
  from: Instant,
  to: Instant,
): void {
  const facts = { appliance: name, minutes: Math.max(0, Math.floor((to - from) / MINUTE)) };
  const isCycle = to >= afterInstant(household.settings.time_zone, from, min_run);
  signals.push(
    isCycle ? { type: 'cycle_finished', ...facts, raises: chore, within } : { type: 'cycle_too_short', ...facts },
  );
}

export function cycleTimes(household: Household): (Instant | undefined)[] {
  return keyed(household.settings.housekeeping.appliances).map(([key, appliance]) =>
    stillUntil(household, appliance, household.home.cycles[key]),
  );
}
