import { z } from 'zod';
import { Id, type Instant, LIMITS, Locale, Name, Picture, Timestamp, TimeZone } from './basics.ts';
import { because } from './flaws.ts';
import { Colour, MemberRef, Role } from './settings.ts';

export const Username = z
  .string()
  .trim()
  .min(1)
  .max(64)
  .refine((name) => !/\p{C}/u.test(name), because('bad_username'));

const Password = z.string().min(8, because('short_password')).max(200);
export const Secret = z.string().min(1).max(200);

export const TokenScope = z.enum(['full', 'read_only', 'one_chore']);
export type TokenScope = z.infer<typeof TokenScope>;

/** Who is asking. A session has the scope `full`. */
export interface Actor {
  household: Id;
  member: Id;
  scope: TokenScope;
  chore: Id | null;
}

export interface Account {
  member: Id;
  username: string;
  password_hash: string;
}

/** A session or an API token. Only the hash of its secret is kept. */
export interface Credential extends Actor {
  id: Id;
  kind: 'session' | 'token';
  secret_hash: string;
  name: string;
  created_at: Instant;
  expires_at: Instant | null;
}

/** A one-time link: to set up a new household, or for a member to choose their password. */
export interface Link {
  secret_hash: string;
  target: { household: Id; member: Id } | null;
  expires_at: Instant;
}

export const HomeKind = z.enum(['family', 'adults']);
export type HomeKind = z.infer<typeof HomeKind>;

export const SignIn = z.strictObject({ username: z.string().max(200), password: z.string().max(200) });
export const Join = z.strictObject({ secret: Secret, username: Username, password: Password });
export type Join = z.infer<typeof Join>;
export const ChangePassword = z.strictObject({ current_password: z.string().max(200), password: Password });

const Resident = z.strictObject({ name: Name, picture: Picture.nullish(), colour: Colour.optional() });

export const SetUp = Join.extend({
  kind: HomeKind,
  name: Name,
  time_zone: TimeZone,
  /** If left out, the request's `Accept-Language`. */
  language: Locale.optional(),
  /** Whoever sets the household up is its admin. */
  admin: Resident,
  members: z.array(Resident.extend({ approver: z.boolean().optional() })).max(LIMITS.members - 1),
  /** Keys of starter chores. */
  starters: z.array(z.string().max(64)).max(50),
});
export type SetUp = z.infer<typeof SetUp>;

export const NewToken = z.strictObject({ name: Name, member: MemberRef, scope: TokenScope, chore: Id.optional() });
export type NewToken = z.infer<typeof NewToken>;

export const SessionView = z.object({ household: Id, member: Id, role: Role }).meta({ id: 'Session' });
export type SessionView = z.infer<typeof SessionView>;

export const LinkView = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('set_up') }),
  z.object({
    kind: z.literal('join'),
    household_name: z.string(),
    member_name: z.string(),
    language: Locale,
    /** Set if the member has signed in before, and is choosing a new password. */
    username: z.string().nullable(),
  }),
]);
export type LinkView = z.infer<typeof LinkView>;

/** `url` is there only when the server knows its public address; otherwise the link is `#/link/SECRET` in the app. */
export const InviteView = z.object({ secret: z.string(), url: z.string().nullable(), expires_at: Timestamp });
export type InviteView = z.infer<typeof InviteView>;

export const TokenView = z
  .object({ id: Id, name: z.string(), member: Id, scope: TokenScope, chore: Id.nullable(), created_at: Timestamp })
  .meta({ id: 'Token' });
export type TokenView = z.infer<typeof TokenView>;

export const AccountView = z.object({ member: Id, username: z.string() });
export type AccountView = z.infer<typeof AccountView>;
