import type { Vocabulary } from '../../../engines/chat/vocabulary.ts';
import { calendar } from './calendar.ts';
import { grammar } from './grammar.ts';
import { trade } from './points.ts';
import { spelling } from './spelling.ts';
import { work } from './work.ts';

/** The Spanish that the chat understands, of Spain and of Latin America; model-written. What it says is in `../chat.ts`. */
export const vocabulary: Vocabulary = { spelling, work, grammar, calendar, trade };
