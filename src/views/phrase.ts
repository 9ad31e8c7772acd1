import { withAnswers } from '../engines/editor/answers.ts';
import { changesOf, fitted, isAmongAdults, newDraft } from '../engines/editor/draft.ts';
import { readChore } from '../engines/phrases/read.ts';
import { writeInstant } from '../engines/time/local-time.ts';
import { PHRASEBOOKS } from '../locales/phrasebooks.ts';
import { BLANK_CHORE } from '../schema/defaults.ts';
import { languageOfLocale } from '../schema/languages.ts';
import type { PhraseRequest, PhraseView } from '../schema/phrases.ts';
import { previewChore } from './preview.ts';
import { type Reader, showsPoints } from './wording.ts';

/** The chore that the editor would make of a phrase. Nothing is saved. */
export function phraseView(reader: Reader, { text, language, literal = [] }: PhraseRequest): PhraseView {
  const { household, now, viewer } = reader;
  const { members } = household;
  const setting = {
    book: PHRASEBOOKS[language ?? languageOfLocale(reader.language.locale)],
    now: writeInstant(household.settings.time_zone, now),
    people: { members, me: viewer },
  };
  const { name, parts, answers } = readChore(text, setting, showsPoints(reader) ? literal : [...literal, 'points']);
  const draft = withAnswers(newDraft(members), answers);
  const amongAdults = isAmongAdults(draft.settings, members, household.settings.approvals);
  const settings = { ...changesOf(fitted(BLANK_CHORE, draft, amongAdults).settings, BLANK_CHORE), name };
  return { settings, parts, preview: previewChore(reader, settings) };
}
