import { z } from 'zod';
import { Amount, Id, Note } from './basics.ts';
import { because } from './flaws.ts';
import { MemberRef } from './settings.ts';
import { NewPreset, NewReward, PresetKind, RewardSettings } from './shop.ts';

const member = MemberRef;
const reward = z.string().min(1);
const preset = z.string().min(1);
/** Given this, a tap on a stale screen is refused instead of landing on the next request. */
const request = Id.optional();
/** Replaces the price, this once. */
const cost = Amount.min(0).optional();

export const PointCommands = {
  adjust: z.strictObject({
    member,
    points: Amount.refine((points) => points !== 0, because('zero_amount')),
    note: Note.optional(),
  }),
  apply: z.strictObject({ member, preset }),
  /** Without `points`, all that is available. */
  pay_out: z.strictObject({ member, points: Amount.positive().optional(), note: Note.optional() }),
  /** `entry` is a ledger row's `key`. */
  reverse: z.strictObject({ entry: z.string().min(1).max(200) }),

  redeem: z.strictObject({ member, reward }),
  approve_reward: z.strictObject({ member, reward, request, cost }),
  disapprove_reward: z.strictObject({ member, reward, request, note: Note.optional() }),
  /** A request and its approval in one. */
  grant_reward: z.strictObject({ member, reward, cost }),
  save_for: z.strictObject({ member, reward: reward.nullable() }),

  add_reward: NewReward,
  edit_reward: RewardSettings.partial().extend({ reward }),
  remove_reward: z.strictObject({ reward }),
  add_preset: NewPreset.extend({ kind: PresetKind }),
  edit_preset: NewPreset.partial().extend({ preset }),
  remove_preset: z.strictObject({ preset }),
};
