import type { Vocabulary } from '../../../engines/chat/vocabulary.ts';
import { calendar } from './calendar.ts';
import { grammar } from './grammar.ts';
import { trade } from './points.ts';
import { spelling } from './spelling.ts';
import { work } from './work.ts';

/** The German that the chat understands, model-written. Its flags are explained in the English vocabulary. */
export const vocabulary: Vocabulary = { spelling, work, grammar, calendar, trade };
