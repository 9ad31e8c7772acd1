import { z } from 'zod';
import { Id, type Instant, LIMITS, Name, Timestamp } from './basics.ts';
import { Commands, Receipt } from './commands.ts';
import { because } from './flaws.ts';
import { HOUSEHOLD, MEMBER, Nothing, type Operation } from './operation.ts';
import { photoDownload, photoUpload } from './photos.ts';
import { Colour, MemberRef, PartOfDay, PhotoProof, TimeOfDay } from './settings.ts';
import { PIN_DIGITS } from './sizes.ts';

export const TabletSettings = z.strictObject({
  name: Name,
  /** When each part of the day begins, in this order. From night until morning the tablet is dim and quiet. */
  morning: TimeOfDay,
  afternoon: TimeOfDay,
  evening: TimeOfDay,
  night: TimeOfDay,
  /** Members who see one big card at a time. */
  one_card: z.array(MemberRef).max(LIMITS.members),
});
export type TabletSettings = z.infer<typeof TabletSettings>;

export const TABLET_DEFAULTS: Omit<TabletSettings, 'name'> = {
  morning: '06:00',
  afternoon: '12:00',
  evening: '17:00',
  night: '21:00',
  one_card: [],
};

/** A tablet is no member, and its secret is no credential: it reaches only the operations marked `tablet`. */
export interface Tablet {
  household: Id;
  id: Id;
  settings: TabletSettings;
  created_at: Instant;
  /** Set until it is paired. */
  code_expires_at: Instant | null;
  /** Whose PIN was typed last, and when that lapses. */
  unlocked: { member: Id; until: Instant } | null;
}

export interface StoredPin {
  member: Id;
  pin_hash: string;
  /** Wrong guesses in a row. */
  misses: number;
  locked_until: Instant;
}

const Pin = z.string().regex(new RegExp(`^\\d{${PIN_DIGITS.least},${PIN_DIGITS.most}}$`), because('bad_pin'));

export const TabletView = z
  .object({ id: Id, ...TabletSettings.shape, created_at: Timestamp, paired: z.boolean() })
  .meta({ id: 'Tablet' });
export type TabletView = z.infer<typeof TabletView>;

const PairingView = z.object({ tablet: Id, code: z.string(), url: z.string().nullable(), expires_at: Timestamp });
export type PairingView = z.infer<typeof PairingView>;

const WallJob = z.object({
  chore: Id,
  /** Whose share it is, which differs after a takeover. */
  owner: Id,
  round: z.int(),
  name: z.string(),
  picture: z.string().nullable(),
  part: PartOfDay,
  /** For anyone, at any time: nobody owes it. */
  extra: z.boolean(),
  steps: z.array(z.object({ id: Id, text: z.string(), ticked: z.boolean() })),
  photo_proof: PhotoProof,
  state: z.enum(['todo', 'late', 'waiting', 'done']),
  /** Whether ticking it off leaves it waiting. */
  checked: z.boolean(),
  /** Someone else, who got there first. */
  done_by: Id.nullable(),
  sent_back: z.object({ by: Id, note: z.string().nullable() }).nullable(),
});
export type WallJob = z.infer<typeof WallJob>;

const WallMember = z.object({
  id: Id,
  name: z.string(),
  colour: Colour,
  picture: z.string().nullable(),
  approver: z.boolean(),
  has_pin: z.boolean(),
  away: z.boolean(),
  one_card: z.boolean(),
  /** Today's, in routine order. */
  jobs: z.array(WallJob),
  jar: z
    .object({
      saved: z.number(),
      cost: z.number(),
      /** The picture of a point, if the household chose one. */
      piece: z.string().nullable(),
      reward: z.object({ id: Id, name: z.string(), picture: z.string().nullable() }),
      /** `ready` can be spent now; `asked` waits for an approver. */
      state: z.enum(['filling', 'ready', 'asked']),
    })
    .nullable(),
});
export type WallMember = z.infer<typeof WallMember>;

export const WallView = z
  .object({
    household: Id,
    name: z.string(),
    language: z.string(),
    now: Timestamp,
    /** The household's clock, as `2027-03-01T08:00`. */
    clock: z.string(),
    part: PartOfDay.exclude(['any_time']),
    night: z.boolean(),
    unlocked: Id.nullable(),
    members: z.array(WallMember),
    /** Claims that wait for an approver, oldest first. */
    waiting: z.array(
      z.object({
        claim: Id,
        chore: Id,
        member: Id,
        name: z.string(),
        picture: z.string().nullable(),
        photo: Id.optional(),
      }),
    ),
    /** The same for rewards. */
    wishes: z.array(
      z.object({ request: Id, reward: Id, member: Id, name: z.string(), picture: z.string().nullable() }),
    ),
  })
  .meta({ id: 'Wall' });
export type WallView = z.infer<typeof WallView>;

const TABLETS = `${HOUSEHOLD}/tablets` as const;

export const tabletOperations = {
  list_tablets: { method: 'get', path: TABLETS, response: z.array(TabletView) },
  add_tablet: { method: 'post', path: TABLETS, body: z.strictObject({ name: Name }), response: PairingView },
  edit_tablet: { method: 'patch', path: `${TABLETS}/{tablet}`, body: TabletSettings.partial(), response: Nothing },
  revoke_tablet: { method: 'delete', path: `${TABLETS}/{tablet}`, response: Nothing },
  list_pins: { method: 'get', path: `${HOUSEHOLD}/pins`, response: z.array(z.object({ member: Id })) },
  set_pin: { method: 'put', path: `${MEMBER}/pin`, body: z.strictObject({ pin: Pin }), response: Nothing },
  remove_pin: { method: 'delete', path: `${MEMBER}/pin`, response: Nothing },
  pair_tablet: {
    method: 'post',
    path: '/wall/pair',
    body: z.strictObject({ code: z.string().max(64) }),
    response: Nothing,
    public: true,
  },
} as const satisfies Record<string, Operation>;

const byTablet = { method: 'post', tablet: true } as const;
const member = MemberRef;
const tap = z.string().min(1).max(64);
const aboutClaim = Commands.undo.required();

/** All that a tablet can do. */
export const wallOperations = {
  get_wall: { method: 'get', path: '/wall', response: WallView, tablet: true },
  wall_claim: {
    ...byTablet,
    path: '/wall/claim',
    /** `tap` is any text: a tap that is sent again is answered, not redone. */
    body: z.strictObject({
      chore: Id,
      member,
      for: member,
      round: z.int().min(0),
      tap,
      made_at: Commands.claim.shape.made_at,
      photo: Id.optional(),
    }),
    response: Receipt,
  },
  wall_tick_step: { ...byTablet, path: '/wall/tick_step', body: Commands.tick_step, response: Receipt },
  wall_upload_photo: { ...photoUpload, path: '/wall/members/{member}/photos', tablet: true },
  wall_get_photo: { ...photoDownload, path: '/wall/photos/{photo}', tablet: true },
  wall_redeem: {
    ...byTablet,
    path: '/wall/redeem',
    body: z.strictObject({ member, reward: Id, tap }),
    response: Receipt,
  },
  wall_answer_wish: {
    ...byTablet,
    path: '/wall/answer_wish',
    body: z.strictObject({ member, reward: Id, request: Id, granted: z.boolean() }),
    response: Receipt,
  },
  wall_undo: { ...byTablet, path: '/wall/undo', body: aboutClaim.extend({ tap: tap.optional() }), response: Receipt },
  wall_unlock: { ...byTablet, path: '/wall/unlock', body: z.strictObject({ member, pin: Pin }), response: Nothing },
  wall_lock: { ...byTablet, path: '/wall/lock', response: Nothing },
  wall_approve: { ...byTablet, path: '/wall/approve', body: aboutClaim, response: Receipt },
  wall_disapprove: {
    ...byTablet,
    path: '/wall/disapprove',
    body: aboutClaim.extend({ note: Commands.disapprove.shape.note }),
    response: Receipt,
  },
  wall_take_back: { ...byTablet, path: '/wall/take_back', body: aboutClaim, response: Receipt },
  wall_set_cards: {
    ...byTablet,
    path: '/wall/cards',
    body: z.strictObject({ member, one_card: z.boolean() }),
    response: Nothing,
  },
} as const satisfies Record<string, Operation>;
