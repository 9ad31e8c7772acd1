// What housekeeping is waiting for now.
import { graceEnd, waitAt } from '../../engines/home/absence.ts';
import { stillUntil } from '../../engines/home/cycles.ts';
import { hasFailed } from '../../engines/home/effects.ts';
import { keyed } from '../../engines/home/sight.ts';
import { memberName } from '../../engines/household/lookup.ts';
import { afterInstant } from '../../engines/time/duration.ts';
import type { Facts } from '../../locales/translate.ts';
import type { Instant } from '../../schema/basics.ts';
import type { HomeView, HouseStatus, LinkHealth } from '../../schema/home/home-assistant.ts';
import type { Signal } from '../../schema/signals.ts';
import { type Reader, sayInstant, timestamp } from '../wording.ts';
import { heldCallViews } from './held.ts';
import { saySetpoint } from './words.ts';

function houseView(reader: Reader, isHeard: boolean): HomeView['house'] {
  const { household, now, language } = reader;
  const { home } = household;
  const as = (status: HouseStatus, until: Instant | null = null, facts: Facts = {}): HomeView['house'] => ({
    status,
    sentence: language.t(`home_assistant.house.${status}`, { ...facts, until: until ? sayInstant(reader, until) : '' }),
    until: until === null ? null : timestamp(until),
  });
  if (!household.settings.housekeeping.enabled) return as('off');
  if (!isHeard || !home.sight) return as('no_connection');
  const { occupancy, because_of } = home.sight;
  if (occupancy !== 'empty') return as(occupancy, null, { devices: language.list(because_of) });
  if (home.absence === 'kept') return as('kept');
  const from = graceEnd(household, home) ?? now;
  const wait = waitAt(household, home, Math.max(from, now));
  return wait ? as('due_back', wait.until, { why: wait.why }) : as('grace', from);
}

function applianceViews(reader: Reader, isHeard: boolean): HomeView['appliances'] {
  const { household, language } = reader;
  const { enabled, appliances } = household.settings.housekeeping;
  return keyed(enabled ? appliances : []).map(([key, appliance]) => {
    const cycle = household.home.cycles[key];
    const until = stillUntil(household, appliance, cycle);
    const say = (): string => {
      if (!isHeard) return language.t('home_assistant.appliance.unheard');
      if (until) return language.t('home_assistant.appliance.still', { until: sayInstant(reader, until) });
      if (!cycle) return language.t('home_assistant.appliance.idle');
      return language.t('home_assistant.appliance.running', { since: sayInstant(reader, cycle.began_at) });
    };
    return { name: appliance.name, running: isHeard && cycle !== undefined, sentence: say() };
  });
}

export function homeView(reader: Reader, health: LinkHealth): HomeView {
  const { household, now, language } = reader;
  const { home, settings } = household;
  const isHeard = health.status === 'connected';
  return {
    health,
    house: houseView(reader, isHeard),
    setbacks: home.setbacks.map(({ entity, label, set, was, owed, retry_at }) => ({
      entity,
      sentence: language.t('home_assistant.setback', {
        device: label,
        set: saySetpoint(language, set),
        was: saySetpoint(language, was),
        owed: retry_at === null ? String(owed) : 'again',
        at: retry_at === null ? '' : sayInstant(reader, retry_at),
      }),
    })),
    appliances: applianceViews(reader, isHeard),
    expected: Object.entries(home.expected)
      .filter(([, at]) => now < afterInstant(settings.time_zone, at, settings.housekeeping.grace))
      .map(([member, at]) => ({
        member,
        at: timestamp(at),
        sentence: language.t('home_assistant.expected', {
          member: memberName(household, member),
          at: sayInstant(reader, at),
        }),
      })),
    held: heldCallViews(reader),
  };
}

export function isTrouble(signal: Signal): boolean {
  if (signal.type === 'call_ended') return hasFailed(signal);
  if (signal.type === 'restore_waited') return true;
  return signal.type === 'device_left' && ['unheard', 'switched_off'].includes(signal.why);
}
