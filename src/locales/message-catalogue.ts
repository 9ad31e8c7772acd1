import type { homeMessages } from './en/home-messages.ts';
import type { messages } from './en/messages.ts';
import type { report } from './en/report.ts';
import type { times } from './en/sentences.ts';
import type { Translation } from './translation.ts';

/** The part of the catalogue that messages are made from. A missing key does not compile. */
export type MessageCatalogue = Translation<{
  messages: typeof messages;
  home_messages: typeof homeMessages;
  report: typeof report;
  times: Omit<typeof times, 'duration'>;
}>;
