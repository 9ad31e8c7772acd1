import { z } from 'zod';
import { Amount, Day, Id, Note } from './basics.ts';
import { LedgerSource, Money } from './ledger.ts';
import { PresetKind } from './shop.ts';

const changed = z.array(z.string());
const onReward = { reward: Id, reward_name: z.string() };
const onRequest = { ...onReward, member: Id, request: Id, points: Amount };
const onPreset = { preset: Id, preset_name: z.string(), kind: PresetKind };

/** Why a request ended with nobody answering it. */
export const ReleaseCause = z.enum(['removed', 'out_of_stock', 'left', 'points_off']);
export type ReleaseCause = z.infer<typeof ReleaseCause>;

export const POINT_SIGNALS = [
  z.object({ type: z.literal('points_adjusted'), member: Id, points: Amount, note: Note.nullable() }),
  /** `points` is negative for a penalty. */
  z.object({ type: z.literal('preset_applied'), member: Id, ...onPreset, points: Amount }),
  /** `points` is positive, and `money` is what they were worth then. */
  z.object({ type: z.literal('points_paid_out'), member: Id, points: Amount, money: Money, note: Note.nullable() }),
  /** `points` is what the new row adds; the rest describes `entry`, the row that it undoes. */
  z.object({
    type: z.literal('entry_reversed'),
    member: Id,
    points: Amount,
    entry: z.string(),
    day: Day,
    source: LedgerSource,
    cause: z.string().nullable(),
    reward: Id.nullable(),
    money: Money.nullable(),
  }),

  z.object({ type: z.literal('reward_requested'), ...onRequest, waits: z.boolean() }),
  z.object({ type: z.literal('reward_approved'), ...onRequest, how: z.enum(['approve', 'at_once', 'grant', 'prize']) }),
  z.object({ type: z.literal('reward_disapproved'), ...onRequest, note: Note.nullable() }),
  z.object({ type: z.literal('reward_withdrawn'), ...onRequest }),
  z.object({ type: z.literal('reward_released'), ...onRequest, cause: ReleaseCause }),
  z.object({ type: z.literal('saving_started'), ...onReward, member: Id }),
  z.object({ type: z.literal('saving_stopped'), ...onReward, member: Id }),

  z.object({ type: z.literal('reward_added'), ...onReward }),
  z.object({ type: z.literal('reward_edited'), ...onReward, changed }),
  z.object({ type: z.literal('reward_removed'), ...onReward }),
  z.object({ type: z.literal('preset_added'), ...onPreset }),
  z.object({ type: z.literal('preset_edited'), ...onPreset, changed }),
  z.object({ type: z.literal('preset_removed'), ...onPreset }),
] as const;
