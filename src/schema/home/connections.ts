import { z } from 'zod';
import type { Instant } from '../basics.ts';

/** What a household keeps open to its home. */
export const ConnectionKind = z.enum(['home_assistant', 'mqtt']);
export type ConnectionKind = z.infer<typeof ConnectionKind>;

/** Why Home Assistant cannot be reached. */
export const LinkTrouble = z.enum([
  'not_set_up',
  'bad_address',
  'forbidden_address',
  'unknown_host',
  'no_connection',
  'bad_certificate',
  'not_home_assistant',
  'turned_away',
  'no_token',
  'bad_token',
  'no_supervisor',
  'no_answer',
  'closed',
  'refused',
  'own_fault',
]);
export type LinkTrouble = z.infer<typeof LinkTrouble>;

/** What is stored of a household's Home Assistant, its token included. It never leaves the server. */
export interface LinkSettings {
  /** Null for the Home Assistant that runs this app. `local` is whether it may be on the server's own network. */
  address: { url: string; token: string; local: boolean } | null;
  /** New at each set-up, so that saving the same settings connects again, and older notes are known as such. */
  revision: string;
}

export interface AboutHome {
  name: string;
  version: string;
  unit: string;
  admin: boolean;
}

/** What the holder of a link writes of its health. */
export interface LinkNotes {
  revision: string;
  status: 'connecting' | 'starting' | 'connected' | 'down';
  since: Instant;
  last_failure: { at: Instant; code: LinkTrouble } | null;
  home: AboutHome | null;
}
