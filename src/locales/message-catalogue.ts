import type { messages } from './en/messages.ts';
import type { times } from './en/sentences.ts';

type Translation<Tree> = { [Key in keyof Tree]: Tree[Key] extends string ? string : Translation<Tree[Key]> };

/** The part of the catalogue that messages are made from. A missing key does not compile. */
export type MessageCatalogue = Translation<{ messages: typeof messages; times: Omit<typeof times, 'duration'> }>;
