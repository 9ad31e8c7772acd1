import type { Instant } from '../../schema/basics.ts';
import { EMPTY_HOME, type Sight, type States } from '../../schema/home/state.ts';
import type { Household, Member } from '../../schema/records.ts';
import { earliestAfter } from '../settle/wake.ts';
import { MINUTE } from '../time/zone.ts';
import { absenceTime, followAbsence } from './absence.ts';
import { dropHousekeeping } from './calls.ts';
import { cycleTimes, followCycles } from './cycles.ts';
import type { HomeDraft } from './draft.ts';
import { sightOf } from './sight.ts';

const FOCUS_OUTLASTS_SILENCE_BY = 15 * MINUTE;

/**
 * Acts on the home as it is now. It runs only while the home can be heard, so `afterBreak` is all that it needs to know
 * of outages: time in which nothing was heard counts neither as empty nor as still.
 */
export function keepHouse(draft: HomeDraft, states: States, afterBreak: boolean): Sight {
  const { home, household } = draft;
  const sight = sightOf(household.settings, home, states);
  if (!household.settings.housekeeping.enabled) return sight;

  const wasEmpty = home.sight?.occupancy === 'empty';
  home.sight = sight;
  if (afterBreak) {
    home.empty_since = null;
    for (const cycle of Object.values(home.cycles)) cycle.still_since = null;
  }
  followAbsence(draft, sight, states, wasEmpty);
  followCycles(draft, sight);
  return sight;
}

/** What a change of settings does at once, whether or not the home can be heard. */
export function followSettings(draft: HomeDraft): void {
  const { enabled, guests } = draft.household.settings.housekeeping;
  if (enabled && !guests) return;
  dropHousekeeping(draft, enabled ? 'guests' : 'off');
  draft.home.empty_since = null;
  if (enabled) return;
  const { setbacks, held, outgoing, last_call, expected, names } = draft.home;
  for (const { label } of setbacks) draft.signals.push({ type: 'device_left', label, why: 'switched_off' });
  draft.home = { ...EMPTY_HOME, held, outgoing, last_call, expected, names };
}

export function homeFocusUntil(
  { id, home_focus_until: until }: Member,
  { focusing }: Sight,
  now: Instant,
): Instant | null {
  if (!focusing.includes(id)) return null;
  return until !== null && now < until - FOCUS_OUTLASTS_SILENCE_BY ? until : now + 2 * FOCUS_OUTLASTS_SILENCE_BY;
}

/** When to look at the home again if it reports nothing new. It may be now. */
export function nextLook(household: Household, now: Instant): Instant | null {
  const renewals = household.members.map(({ home_focus_until: until }) => until && until - FOCUS_OUTLASTS_SILENCE_BY);
  const retries = household.home.setbacks.map(({ retry_at }) => retry_at);
  return earliestAfter(Number.NEGATIVE_INFINITY, [
    absenceTime(household, now),
    ...cycleTimes(household),
    ...renewals,
    ...retries,
  ]);
}
