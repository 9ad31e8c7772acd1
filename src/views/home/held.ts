import { HELD_FOR, heldAt } from '../../engines/home/calls.ts';
import type { HeldCallView } from '../../schema/home/calls.ts';
import { type Reader, timestamp } from '../wording.ts';
import { sayQuestion } from './words.ts';

export function heldCallViews({ household, now, language }: Reader): HeldCallView[] {
  return heldAt(household.home, now).map((held) => ({
    call: held.number,
    question: held.question,
    sentence: sayQuestion(language, held),
    service: held.service,
    entities: held.entities,
    reason: held.reason,
    cause: held.cause,
    at: timestamp(held.at),
    lapses_at: timestamp(held.at + HELD_FOR),
  }));
}
