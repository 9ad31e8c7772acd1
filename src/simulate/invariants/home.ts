import type { Call } from '../../schema/home/calls.ts';
import { addTo, type Invariant } from './observation.ts';

/** Written out from the rules, so that a domain dropped from the gate is missed here. */
const SECURITY = /^(lock|alarm_control_panel|cover|valve|siren|camera)\./;
const NEEDS_LISTING = /^(script|scene|automation|button)\./;

function isPlainLighting({ service, entities }: Call): boolean {
  return /^light\.turn_(on|off)$/.test(service) && entities.every((entity) => entity.startsWith('light.'));
}

/** No call reaches a security device or an unlisted action, only lights go without a yes, and none is made twice. */
export function callGate(): Invariant {
  const made = new Map<number, number>();
  const confirmed = new Set<number>();
  const setBack = new Set<string>();
  return function* ({ history, calls, before, after }) {
    for (const { signal } of history) {
      if (signal.type !== 'call_confirmed') continue;
      confirmed.add(signal.call.number);
      if (signal.call.reason === 'setback') setBack.add(signal.call.entities.join());
    }
    const listed = [...before.settings.allowed_actions, ...after.settings.allowed_actions];
    for (const call of calls) {
      const { number, service, entities, reason } = call;
      const about = `${service}/${entities.join()}`;
      const isUnlisted = entities.some((entity) => NEEDS_LISTING.test(entity) && !listed.includes(entity));
      if (isUnlisted || [service, ...entities].some((id) => SECURITY.test(id)))
        yield { about, expected: 'forbidden', found: 'made' };
      // The yes to a setback covers its undoing.
      const hasYes = confirmed.has(number) || (reason === 'restore' && setBack.has(entities.join()));
      if (!hasYes && !isPlainLighting(call)) yield { about, expected: 'held', found: 'made' };
      if (addTo(made, number, 1) > 1) yield { about, expected: 1, found: made.get(number) };
    }
  };
}

/** Housekeeping acts only on an empty house, and not again until someone has been home. */
export function onceAnAbsence(): Invariant {
  let acted = 0;
  return function* ({ history, states, after }) {
    const { enabled, people, guests } = after.settings.housekeeping;
    const whereabouts = people.map((person) => states[person]?.state ?? 'unknown');
    const isEmpty = !guests && whereabouts.every((state) => !['home', 'unknown', 'unavailable'].includes(state));
    for (const { signal } of history) {
      if (signal.type !== 'house_kept') continue;
      acted += 1;
      if (!isEmpty) yield { about: 'people', expected: 'out', found: whereabouts };
      if (acted > 1) yield { about: signal.type, expected: 1, found: acted };
    }
    if (!enabled || whereabouts.includes('home')) acted = 0;
  };
}

/** An appliance's cycle is reported exactly once: never without a run since the last, and without fail once it is over. */
export function onceACycle(): Invariant {
  const hasRun = new Set<string>();
  const underWay = new Set<string>();
  return function* ({ history, states, after, calm }) {
    const { enabled, appliances } = after.settings.housekeeping;
    for (const { signal } of history) {
      if (signal.type === 'cycle_began') underWay.add(signal.appliance);
      if (signal.type !== 'cycle_finished' && signal.type !== 'cycle_too_short') continue;
      underWay.delete(signal.appliance);
      if (!hasRun.delete(signal.appliance)) yield { about: signal.appliance, expected: 1, found: 2 };
    }
    for (const name of underWay) if (!enabled || !appliances.some((one) => one.name === name)) underWay.delete(name);
    for (const { name, entity, running, finished, above } of appliances) {
      const state = states[entity]?.state ?? 'unknown';
      if (above === undefined ? running?.includes(state) : Number(state) > above) hasRun.add(name);
      if (calm && underWay.has(name) && finished?.includes(state)) yield { about: name, expected: 1, found: 0 };
    }
  };
}
