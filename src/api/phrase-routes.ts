import type { phraseOperations } from '../schema/phrases.ts';
import { accept } from '../schema/refusals.ts';
import { phraseView } from '../views/phrase.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const phraseRoutes: Routes<typeof phraseOperations> = {
  preview_phrase: (call) => look(call, (reader) => accept(phraseView(reader, call.body))),
};
