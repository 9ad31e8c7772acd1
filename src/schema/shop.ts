import { z } from 'zod';
import { Amount, Count, Id, Instant, LIMITS, Name, Note, Picture } from './basics.ts';
import { CallSettings } from './home/calls.ts';
import { MemberRef } from './settings.ts';

export const RewardSettings = z
  .strictObject({
    name: Name,
    description: Note,
    picture: Picture.nullable(),
    cost: Amount.min(0),
    /** Members who pay another price. */
    costs: z.record(MemberRef, Amount.min(0)).nullable(),
    /** Who it is offered to. Null is everyone who uses points. */
    members: z.array(MemberRef).max(LIMITS.members).nullable(),
    /** How many are left, held ones included. Null never runs out. */
    stock: Count.max(LIMITS.stock).nullable(),
    auto_approve: z.boolean(),
    /** Asked for whenever the reward is given. */
    call: CallSettings.nullable(),
  })
  .meta({ id: 'RewardSettings' });
export type RewardSettings = z.infer<typeof RewardSettings>;

export const REWARD_DEFAULTS: Omit<RewardSettings, 'name' | 'cost'> = {
  description: '',
  picture: null,
  costs: null,
  members: null,
  stock: null,
  auto_approve: false,
  call: null,
};

export const NewReward = RewardSettings.partial().required({ name: true, cost: true });
export type NewReward = z.infer<typeof NewReward>;

export const Reward = z.object({ id: Id, settings: RewardSettings });
export type Reward = z.infer<typeof Reward>;

export const PresetKind = z.enum(['bonus', 'penalty']);
export type PresetKind = z.infer<typeof PresetKind>;

/** A penalty's points are written positive. */
export const NewPreset = z.strictObject({ name: Name, points: Amount.positive(), picture: Picture.nullish() });
export type NewPreset = z.infer<typeof NewPreset>;

/** A bonus or a penalty. */
export const Preset = z
  .object({ id: Id, kind: PresetKind, name: Name, points: Amount.positive(), picture: Picture.nullable() })
  .meta({ id: 'Preset' });
export type Preset = z.infer<typeof Preset>;

/** Holds its cost, and one of the stock, until it is answered. */
export const RewardRequest = z.object({ id: Id, reward: Id, member: Id, cost: Amount.min(0), at: Instant });
export type RewardRequest = z.infer<typeof RewardRequest>;

export const Shop = z.object({
  rewards: z.array(Reward),
  presets: z.array(Preset),
  /** Oldest first. */
  requests: z.array(RewardRequest),
  /** The reward that each member is saving for. */
  saving: z.record(Id, Id),
  /** Oldest first: what recent prizes took from the stock, to put back if one is taken back. */
  prizes: z.array(z.object({ award: z.string(), reward: Id })),
});
export type Shop = z.infer<typeof Shop>;

export const EMPTY_SHOP: Shop = { rewards: [], presets: [], requests: [], saving: {}, prizes: [] };
