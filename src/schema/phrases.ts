// Adding a chore in plain words.
import { z } from 'zod';
import { Name } from './basics.ts';
import { LANGUAGES } from './languages.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { NewChore } from './settings.ts';
import { PreviewView } from './views.ts';

export const PhraseTopic = z.enum(['when', 'who', 'points', 'effort']);
export type PhraseTopic = z.infer<typeof PhraseTopic>;

export const PhraseRequest = z.strictObject({
  text: Name,
  /** The caller's own, unless given. */
  language: z.enum(LANGUAGES).optional(),
  /** Words about these stay in the name. */
  literal: z.array(PhraseTopic).max(PhraseTopic.options.length).optional(),
});
export type PhraseRequest = z.infer<typeof PhraseRequest>;

export const PhraseView = z
  .object({
    /** As `add_chore` takes them. */
    settings: NewChore,
    /** The words that were understood. All others are in the name. */
    parts: z.array(z.object({ topic: PhraseTopic, text: z.string() })),
    preview: PreviewView,
  })
  .meta({ id: 'Phrase' });
export type PhraseView = z.infer<typeof PhraseView>;

export const phraseOperations = {
  preview_phrase: { method: 'post', path: `${HOUSEHOLD}/phrase`, body: PhraseRequest, response: PhraseView },
} as const satisfies Record<string, Operation>;
