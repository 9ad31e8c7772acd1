import type { fairShareOperations } from '../schema/fair-shares.ts';
import { accept } from '../schema/refusals.ts';
import { fairSharesView } from '../views/fair-shares.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const fairShareRoutes: Routes<typeof fairShareOperations> = {
  get_fair_shares: (call) => look(call, (reader) => accept(fairSharesView(reader, call.query.keep?.split(',')))),
};
