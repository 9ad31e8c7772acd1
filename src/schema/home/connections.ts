import { z } from 'zod';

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
