import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { z } from 'zod';
import type { Importer } from '../importing/importer.ts';
import type { Language } from '../locales/translate.ts';
import type { Sessions } from '../managers/accounts/sessions.ts';
import type { Households } from '../managers/work/households.ts';
import type { Monitor } from '../monitoring/scrape.ts';
import type { Darkroom } from '../photos/darkroom.ts';
import type { Channels } from '../runtime/channels.ts';
import type { Health } from '../runtime/health.ts';
import type { Log } from '../runtime/log.ts';
import type { Provider } from '../runtime/provider.ts';
import type { Credential } from '../schema/accounts.ts';
import type { Operation } from '../schema/operation.ts';
import type { Answer, RefusalCode } from '../schema/refusals.ts';
import type { Tablet } from '../schema/wall.ts';
import type { Shelf } from '../store/shelf.ts';
import type { Boards, Encoded } from './boards.ts';
import type { Network } from './client-address.ts';

export interface Env {
  /** `ingressPath` is set by the ingress listener alone. */
  Bindings: Partial<HttpBindings> & { ingressPath?: string };
  Variables: { requestId: string; refusal?: RefusalCode; hasHeaders?: true };
}

export type Http = Context<Env>;

export interface Services {
  households: Households;
  sessions: Sessions;
  boards: Boards;
  channels: Channels;
  darkroom: Darkroom;
  importer: Importer;
  shelf: Shelf;
  health: Health;
  /** Where the operator has named one. */
  provider?: Provider;
  log: Log;
  /** Where the operator has asked for them. */
  metrics?: Monitor;
  /** The operator's. In a call, the caller's. */
  language: Language;
  /** The proxies whose `X-Forwarded-For` is believed. */
  trustProxy?: Network[];
  /** Requests a minute for each sign-in. Without it, none are counted. */
  rateLimit?: number;
  /** Without a trailing slash. */
  publicUrl: string | undefined;
  /** Where the home network reaches a Home Assistant app. Good for links, but not for webhooks. */
  homeUrl?: string;
  /** Aborted at shutdown, which ends the live streams. */
  closing: AbortSignal;
}

type Parsed<Schema> = Schema extends z.ZodType ? z.infer<Schema> : undefined;

type PathParams<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | PathParams<Rest> : never;

export interface PublicCall<Op extends Operation> extends Services {
  http: Http;
  params: Record<PathParams<Op['path']>, string>;
  query: Op extends { query: infer Query } ? Parsed<Query> : undefined;
  body: Op extends { body: infer Body } ? Parsed<Body> : undefined;
}

export interface Call<Op extends Operation> extends PublicCall<Op> {
  actor: Op extends { tablet: true } ? Tablet : Credential;
}

type Reply<Op extends Operation> = Answer<z.input<Op['response']> | Encoded>;

/** One handler for each operation of a table, so that none can be forgotten. */
export type Routes<Table extends Record<string, Operation>> = {
  [Id in keyof Table]: (
    call: Table[Id] extends { public: true } ? PublicCall<Table[Id]> : Call<Table[Id]>,
  ) => Reply<Table[Id]> | Promise<Reply<Table[Id]>>;
};
