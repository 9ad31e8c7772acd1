import type { rotaOperations } from '../schema/rota.ts';
import { rotaView } from '../views/rota.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const rotaRoutes: Routes<typeof rotaOperations> = {
  get_rota: (call) => look(call, (reader) => rotaView(reader, call.query)),
};
