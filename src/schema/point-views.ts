import { z } from 'zod';
import { Id, Name, PageQuery, Timestamp } from './basics.ts';
import { LedgerSource, Money } from './ledger.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { Preset, RewardSettings } from './shop.ts';

export const RewardRequestView = z
  .object({
    id: Id,
    reward: Id,
    reward_name: z.string(),
    picture: z.string().nullable(),
    member: Id,
    cost: z.number(),
    at: Timestamp,
  })
  .meta({ id: 'RewardRequest' });
export type RewardRequestView = z.infer<typeof RewardRequestView>;

export const RewardView = z
  .object({
    id: Id,
    ...RewardSettings.shape,
    /** The stock less what is held. */
    left: z.int().nullable(),
    /** For each member that it is offered to. `missing` is how much more they need. */
    offers: z.array(
      z.object({
        member: Id,
        cost: z.number(),
        missing: z.number(),
        can_redeem: z.boolean(),
        redeem_error: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'Reward' });
export type RewardView = z.infer<typeof RewardView>;

export const ShopView = z
  .object({ rewards: z.array(RewardView), presets: z.array(Preset), requests: z.array(RewardRequestView) })
  .meta({ id: 'Shop' });
export type ShopView = z.infer<typeof ShopView>;

/** A member's points, as part of their view. */
export const PurseView = z.object({
  /** The balance. */
  points: z.number(),
  /** The balance less what requests hold. */
  available: z.number(),
  /** All that they ever earned, which spending does not lower. */
  earned: z.number(),
  multiplier: z.number(),
  /** The reward that they are saving for. */
  saving_for: Id.nullable(),
  /** What is available, as pocket money; null where the household pays none. */
  worth: Money.nullable(),
});
export type PurseView = z.infer<typeof PurseView>;

export const LedgerQuery = z.object({ ...PageQuery.shape, member: Name.optional() });
export type LedgerQuery = z.infer<typeof LedgerQuery>;

export const LedgerRowView = z.object({
  key: z.string(),
  sequence: z.int(),
  at: Timestamp,
  member: Id,
  amount: z.number(),
  source: LedgerSource,
  reversal: z.boolean(),
  /** Whether a later row has undone it. */
  reversed: z.boolean(),
  /** What a payout was worth then. */
  money: Money.nullable(),
  /** Whether `reverse` would take it. */
  can_reverse: z.boolean(),
  sentence: z.string(),
});
export type LedgerRowView = z.infer<typeof LedgerRowView>;

/** `balance` is the member's, after that row. */
export const LedgerPage = z.object({
  entries: z.array(LedgerRowView.extend({ balance: z.number() })),
  next: z.int().nullable(),
});
export type LedgerPage = z.infer<typeof LedgerPage>;

export const pointViewOperations = {
  get_shop: { method: 'get', path: `${HOUSEHOLD}/shop`, response: ShopView },
  list_ledger: { method: 'get', path: `${HOUSEHOLD}/ledger`, query: LedgerQuery, response: LedgerPage },
} as const satisfies Record<string, Operation>;
