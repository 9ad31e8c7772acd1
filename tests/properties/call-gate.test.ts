import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as gate from '../../src/engines/home/gate.ts';
import { Tier, type Wiring } from '../../src/schema/home/calls.ts';
import { SEED } from './plans.ts';

const { judge, domainOf } = gate;
const BARE = { allowed: [], wiring: {} };

describe('the docs’ list of tiers', () => {
  const page = readFileSync(new URL('../../docs/home-assistant.md', import.meta.url), 'utf8');
  const table = /^\| Tier \|.*\n.*\n((?:\|.*\n)+)/m.exec(page)?.[1] ?? '';
  const rows = table
    .trim()
    .split('\n')
    .map((line) => {
      const [tier = [], , names = []] = line
        .split('|')
        .slice(1)
        .map((cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name = '']) => name));
      return { tier: tier[0], names };
    });
  const light = ['light.hall'];
  /** For each row, the gate's own list, and a call that a name in it decides. */
  const LISTS: [string[] | undefined, (name: string) => gate.Wish][] = [
    [gate.SECURITY_DOMAINS, (name) => ({ service: 'light.turn_off', entities: [`${name}.x`], data: {} })],
    [gate.TARGET_KEYS, (name) => ({ service: 'light.turn_off', entities: light, data: { [name]: 'x' } })],
    [gate.UNTARGETED_DOMAINS, (name) => ({ service: `${name}.x`, entities: light, data: {} })],
    [gate.ACTION_DOMAINS, (name) => ({ service: `${name}.turn_on`, entities: [`${name}.x`], data: {} })],
    [gate.AUTO_SERVICES, (service) => ({ service, entities: light, data: {} })],
    [undefined, (service) => ({ service, entities: light, data: {} })],
  ];

  it('has every tier, and a row for each of the gate’s lists', () => {
    expect(new Set(rows.map(({ tier }) => tier))).toEqual(new Set(Tier.options));
    expect(rows).toHaveLength(LISTS.length);
    expect(new Set(Object.values(gate).filter(Array.isArray))).toEqual(
      new Set(LISTS.flatMap(([list]) => (list ? [list] : []))),
    );
  });

  it.each(LISTS.map((entry, index) => [index, ...entry] as const))(
    'agrees with the gate in row %i',
    (index, list, callOf) => {
      const { tier, names = [] } = rows[index] ?? {};
      expect(names.length).toBeGreaterThan(0);
      if (list) expect(names).toEqual(list);
      expect(names.map((name) => judge(callOf(name), BARE).tier)).toEqual(names.map(() => tier));
    },
  );
});

describe('the call gate', () => {
  // Written out, so that a domain dropped from the gate is missed here.
  const GUARDED = ['lock', 'alarm_control_panel', 'cover', 'valve', 'siren', 'camera'];
  const domain = fc.oneof(
    { weight: 8, arbitrary: fc.constant('light') },
    { weight: 3, arbitrary: fc.constantFrom('switch', 'group', 'climate', 'homeassistant', 'script', 'scene') },
    { weight: 1, arbitrary: fc.constantFrom(...GUARDED) },
  );
  const named = (...names: string[]) => fc.tuple(domain, fc.constantFrom(...names)).map((parts) => parts.join('.'));
  const entity = named('a', 'b', 'c', 'd');
  const wired = fc.record(
    { reaches: fc.array(entity, { maxLength: 2 }), disguised: fc.constant(true as const) },
    { requiredKeys: [] },
  );
  const situation = fc.record({
    wish: fc.record({
      service: named('turn_on', 'turn_off', 'toggle'),
      entities: fc.array(entity, { minLength: 1, maxLength: 2 }),
      data: fc.constantFrom({}, { brightness: 9 }),
    }),
    allowed: fc.array(entity),
    wiring: fc.dictionary(entity, wired, { maxKeys: 4 }),
  });
  const reach = (ids: string[], wiring: Wiring, depth = 5): string[] =>
    depth === 0 ? ids : ids.flatMap((id) => [id, ...reach(wiring[id]?.reaches ?? [], wiring, depth - 1)]);
  const strictness = (...given: Parameters<typeof judge>) => Tier.options.indexOf(judge(...given).tier);
  const options = { seed: SEED, numRuns: 2000 };

  it('never lets a security device be reached, and makes at once only what is lights throughout', () => {
    const seen = new Set<string>();
    const property = fc.property(situation, ({ wish, ...around }) => {
      const { tier } = judge(wish, around);
      const reached = reach(wish.entities, around.wiring);
      const isForbidden =
        [wish.service, ...reached].some((id) => GUARDED.includes(domainOf(id))) ||
        reached.some((id) => /^(script|scene)\./.test(id) && !around.allowed.includes(id));
      const isLights =
        /^light\.turn_/.test(wish.service) &&
        reached.every((id) => id.startsWith('light.') && !around.wiring[id]?.disguised);
      seen.add(tier);
      return tier === (isForbidden ? 'never' : isLights ? 'auto' : 'confirm');
    });
    fc.assert(property, options);
    expect(seen.size).toBe(3);
  });

  it('is no milder for another target, for one handed on in the data, or for a group around them', () => {
    const property = fc.property(situation, entity, ({ wish, ...around }, other) => {
      const both = strictness({ ...wish, entities: [...wish.entities, other] }, around);
      const apart = [wish, { ...wish, entities: [other] }].map((one) => strictness(one, around));
      const handedOn = strictness({ ...wish, data: { variables: [{ door: ` x, ${other.toUpperCase()}` }] } }, around);
      const wiring = { ...around.wiring, 'light.all_of_them': { reaches: [...wish.entities, other] } };
      const grouped = strictness({ ...wish, entities: ['light.all_of_them'] }, { ...around, wiring });
      return both === Math.max(...apart) && handedOn === both && grouped === both;
    });
    fc.assert(property, options);
  });

  it('refuses any target that is not one entity’s id', () => {
    const odd = fc.oneof(
      fc.constantFrom('all', 'light.a,light.b', 'Light.a', 'light.a\n', ' light.a', '', '{{ x }}'),
      fc.string(),
    );
    const property = fc.property(situation, odd, ({ wish, ...around }, target) => {
      fc.pre(!/^[a-z0-9_]+\.[a-z0-9_]+$/.test(target));
      return judge({ ...wish, entities: [...wish.entities, target] }, around).tier === 'never';
    });
    fc.assert(property, options);
  });
});
