// The rewards, bonuses and penalties that a household can have.

import { type Id, nameKey } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { Preset, Reward, Shop } from '../../schema/shop.ts';
import { forbidding } from '../home/gate.ts';
import { findMember, memberName } from '../household/lookup.ts';
import { withoutSavings } from './requests.ts';

function nameTaken(name: string): Answer<never> {
  return refuse({ code: 'invalid_settings', setting: 'name', reason: 'name_taken', value: name });
}

function withItem<Item extends { id: Id }>(items: Item[], item: Item): Item[] {
  const isNew = !items.some(({ id }) => id === item.id);
  return isNew ? [...items, item] : items.map((other) => (other.id === item.id ? item : other));
}

/** The reward with every member as an id, unless it cannot be in this household. */
export function validReward(household: Household, { id, settings }: Reward): Answer<Reward> {
  const isTwin = (other: Reward): boolean => other.id !== id && nameKey(other.settings.name) === nameKey(settings.name);
  if (household.shop.rewards.some(isTwin)) return nameTaken(settings.name);
  const isNewCall = settings.call !== household.shop.rewards.find((other) => other.id === id)?.settings.call;
  const forbidden = isNewCall ? forbidding(household, settings.call) : undefined;
  if (forbidden) return refuse(forbidden);

  const idOf = (ref: string): Id => findMember(household, ref)?.id ?? ref;
  const named = { members: settings.members ?? [], costs: Object.keys(settings.costs ?? {}) };
  for (const [setting, refs] of Object.entries(named)) {
    const unknown = refs.find((ref) => !findMember(household, ref));
    if (unknown !== undefined) return refuse({ code: 'unknown_member', name: unknown });
    const twice = refs.map(idOf).find((member, index, all) => all.indexOf(member) !== index);
    if (twice)
      return refuse({ code: 'invalid_settings', setting, reason: 'listed_twice', value: memberName(household, twice) });
  }
  const costs = costsFrom(Object.entries(settings.costs ?? {}).map(([ref, cost]) => [idOf(ref), cost]));
  return accept({ id, settings: { ...settings, members: settings.members?.map(idOf) ?? null, costs } });
}

function costsFrom(entries: [Id, number][]): Record<Id, number> | null {
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

export function withReward(shop: Shop, reward: Reward): Shop {
  return { ...shop, rewards: withItem(shop.rewards, reward) };
}

export function withoutReward(shop: Shop, gone: Id): Shop {
  return {
    ...withoutSavings(shop, (_member, reward) => reward === gone),
    rewards: shop.rewards.filter(({ id }) => id !== gone),
    prizes: shop.prizes.filter(({ reward }) => reward !== gone),
  };
}

/** Bonuses and penalties share their names, since `apply` takes either. */
export function withPreset(shop: Shop, preset: Preset): Answer<Shop> {
  const isTaken = shop.presets.some(({ id, name }) => id !== preset.id && nameKey(name) === nameKey(preset.name));
  return isTaken ? nameTaken(preset.name) : accept({ ...shop, presets: withItem(shop.presets, preset) });
}

export function withoutCustomer(shop: Shop, gone: Id): Shop {
  const rewards = shop.rewards.map(({ id, settings }) => {
    const members = settings.members?.filter((member) => member !== gone) ?? null;
    const costs = costsFrom(Object.entries(settings.costs ?? {}).filter(([member]) => member !== gone));
    return { id, settings: { ...settings, members, costs } };
  });
  return { ...withoutSavings(shop, (member) => member === gone), rewards };
}
