import { english, type Facts, type Language, type MessageKey } from '../../locales/translate.ts';
import type { Id } from '../../schema/basics.ts';
import type { Command } from '../../schema/commands.ts';

export type Kind =
  | 'chore'
  | 'share'
  | 'claim'
  | 'approve'
  | 'disapprove'
  | 'due_today'
  | 'overdue'
  | 'waiting'
  | 'points'
  | 'rank'
  | 'goal'
  | 'reward'
  | 'redeem'
  | 'approve_reward'
  | 'disapprove_reward'
  | 'events'
  | 'answers';

export type Attributes = Record<string, string | number | boolean | null | string[]>;

/** The household, or one of its members. */
export interface Device {
  member: Id | null;
  name: string;
}

interface Identity {
  /** Its identity within the household, made of ids alone. */
  key: string;
  device: Device;
  name: string;
  /** Where `name` is translated. Entity ids are made from this, so that they are the same in every language. */
  englishName?: string;
  icon: string;
}

export interface Sensor extends Identity {
  platform: 'sensor';
  state: string | number | null;
  attributes: Attributes;
  /** All the states that it can have. */
  options?: readonly string[];
  unit?: string;
}

export interface Button extends Identity {
  platform: 'button';
  command: Command;
}

export interface EventEntity extends Identity {
  platform: 'event';
  topic: string;
  types: string[];
}

export type Entity = Sensor | Button | EventEntity;

/** `about` is a chore, a reward or a goal. */
export function keyOf(kind: Kind, member: Id | null, about?: Id): string {
  return [kind, member, about].filter(Boolean).join('_');
}

export function named({ t }: Language, key: MessageKey, facts?: Facts): Pick<Identity, 'name' | 'englishName'> {
  return { name: t(key, facts), englishName: english.t(key, facts) };
}

/** Every sensor has these, so that a template can find it without knowing its entity id. */
export function about(kind: Kind, { member, name }: Device): Attributes {
  return member === null ? { kind } : { kind, member: name, member_id: member };
}
