// Addresses to which a household's history is posted as it happens.
import { z } from 'zod';
import { type Id, type Instant, Name, Timestamp } from './basics.ts';
import { HistoryKind } from './history-kinds.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { Signal } from './signals.ts';

export const MOST_WEBHOOKS = 10;

export const WebhookTrouble = z.enum([
  'bad_address',
  'forbidden_address',
  'unknown_host',
  'no_connection',
  'no_answer',
  'bad_certificate',
  'redirected',
  'gone',
  'rejected',
  'own_fault',
]);
export type WebhookTrouble = z.infer<typeof WebhookTrouble>;

/** A whole kind of history, or one type of signal. */
const Wanted = z.enum([...HistoryKind.options, ...Signal.options.map(({ shape }) => shape.type.value)]);

export const NewWebhook = z.strictObject({
  name: Name,
  url: z.string().trim().min(1).max(2000),
  events: z.array(Wanted).min(1).max(Wanted.options.length),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const WebhookChanges = NewWebhook.extend({ paused: z.boolean() }).partial();
export type WebhookChanges = z.infer<typeof WebhookChanges>;

export interface WebhookSettings extends NewWebhook {
  /** Whether it may be on the server's own network, as decided when its address was given. */
  local: boolean;
  secret: string;
  /** The secret before this one, which signs too while the receiver is being told. */
  former: { secret: string; until: Instant } | null;
}

export interface WebhookMiss {
  trouble: WebhookTrouble;
  status?: number;
}

export interface WebhookFailure extends WebhookMiss {
  since: Instant;
  attempts: number;
}

/** As stored. */
export interface Webhook {
  household: Id;
  id: Id;
  settings: WebhookSettings;
  /** Counts an admin's changes, so that an attempt which began before one is not held against it. */
  revision: number;
  paused: boolean;
  /** The last history entry that it has delivered or passed over. */
  told: number;
  /** No attempt is made before this. */
  next_at: Instant;
  /** Of several servers, the one that began an attempt and has not ended it. */
  holder: Id | null;
  delivered_at: Instant | null;
  failure: WebhookFailure | null;
}

const TroubleView = z.object({ code: WebhookTrouble, sentence: z.string() });

export const WebhookView = z
  .object({
    id: z.string(),
    name: z.string(),
    url: z.string(),
    events: z.array(Wanted),
    /** `stopped` was paused by Pitchin, for its failure. */
    status: z.enum(['ready', 'working', 'failing', 'paused', 'stopped']),
    /** Counted among the next 1,000 entries of history. */
    waiting: z.int(),
    delivered_at: Timestamp.nullable(),
    failure: TroubleView.extend({ since: Timestamp, attempts: z.int(), retry_at: Timestamp.nullable() }).nullable(),
  })
  .meta({ id: 'Webhook' });
export type WebhookView = z.infer<typeof WebhookView>;

const WithSecret = z.object({ id: z.string(), secret: z.string() });
export type WithSecret = z.infer<typeof WithSecret>;

const WebhookTest = z.object({ delivered: z.boolean(), trouble: TroubleView.nullable() });
export type WebhookTest = z.infer<typeof WebhookTest>;

const all = `${HOUSEHOLD}/webhooks` as const;
const one = `${all}/{webhook}` as const;
const response = z.object({});

export const webhookOperations = {
  list_webhooks: { method: 'get', path: all, response: z.array(WebhookView) },
  add_webhook: { method: 'post', path: all, body: NewWebhook, response: WithSecret },
  edit_webhook: { method: 'patch', path: one, body: WebhookChanges, response },
  remove_webhook: { method: 'delete', path: one, response },
  test_webhook: { method: 'post', path: `${one}/test`, response: WebhookTest },
  rotate_webhook_secret: { method: 'post', path: `${one}/secret`, response: WithSecret },
  skip_webhook_events: { method: 'post', path: `${one}/skip`, response },
} as const satisfies Record<string, Operation>;
