import type { weekOperations } from '../schema/week.ts';
import { weekView } from '../views/week.ts';
import type { Routes } from './context.ts';
import { filterIds, lookFiltered } from './look.ts';

export const weekRoutes: Routes<typeof weekOperations> = {
  get_week: (call) =>
    lookFiltered(call, call.query, (reader) => weekView(reader, call.query.date, filterIds(reader, call.query).member)),
};
