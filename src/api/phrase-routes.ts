import type { phraseOperations } from '../schema/phrases.ts';
import { accept } from '../schema/refusals.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const phraseRoutes: Routes<typeof phraseOperations> = {
  preview_phrase: (call) =>
    look(call, async (reader) => accept((await import('../views/phrase.ts')).phraseView(reader, call.body))),
};
