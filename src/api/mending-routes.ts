import { readForgiveness } from '../engines/chores/forgive.ts';
import type { mendingOperations } from '../schema/mending.ts';
import { accept } from '../schema/refusals.ts';
import { forgivenessView } from '../views/forgiveness.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const mendingRoutes: Routes<typeof mendingOperations> = {
  preview_forgive: (call) =>
    look(
      call,
      (reader) => {
        const read = readForgiveness(reader.household, reader.now, call.query);
        return read.ok ? accept(forgivenessView(reader, read.result)) : read;
      },
      { role: 'approver' },
    ),
};
