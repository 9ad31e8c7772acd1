import type { Vocabulary } from '../../../engines/chat/vocabulary.ts';
import { calendar } from './calendar.ts';
import { grammar } from './grammar.ts';
import { trade } from './points.ts';
import { spelling } from './spelling.ts';
import { work } from './work.ts';

/** The French that the chat understands, model-written. Flags are explained in the English files of the same names. */
export const vocabulary: Vocabulary = { spelling, work, grammar, calendar, trade };
