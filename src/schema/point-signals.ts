import { z } from 'zod';
import { Amount, Id, Note } from './basics.ts';
import { PresetKind } from './shop.ts';

const onReward = { reward: Id, reward_name: z.string() };
const onRequest = { ...onReward, member: Id, request: Id, points: Amount };
const onPreset = { preset: Id, preset_name: z.string(), kind: PresetKind };

export const POINT_SIGNALS = [
  z.object({ type: z.literal('points_adjusted'), member: Id, points: Amount, note: Note.nullable() }),
  /** `points` is negative for a penalty. */
  z.object({ type: z.literal('preset_applied'), member: Id, ...onPreset, points: Amount }),
  z.object({ type: z.literal('reward_requested'), ...onRequest, waits: z.boolean() }),
  z.object({ type: z.literal('reward_approved'), ...onRequest, how: z.enum(['approve', 'at_once', 'grant', 'prize']) }),
  z.object({ type: z.literal('reward_disapproved'), ...onRequest, note: Note.nullable() }),
  z.object({ type: z.literal('reward_withdrawn'), ...onRequest }),
] as const;
