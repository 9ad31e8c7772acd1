import { useMemo, useState } from 'react';
import { useLocale } from 'use-intl';
import { type Reading, readChore } from '../../../src/engines/phrases/read.ts';
import { PHRASEBOOKS } from '../../../src/locales/phrasebooks.ts';
import { languageOfLocale } from '../../../src/schema/languages.ts';
import type { PhraseTopic } from '../../../src/schema/phrases.ts';
import { useHousehold } from '../api/household.ts';
import { localTime } from '../time/calendar.ts';
import { toggled } from '../ui/toggled.ts';

export interface Phrase extends Reading {
  /** Null until something is typed, and again once a template is picked. */
  text: string | null;
  /** The topics whose words were put back into the name. `parts` still lists them. */
  literal: PhraseTopic[];
  type(text: string | null): void;
  toggle(topic: PhraseTopic): void;
}

/** What is typed for a new chore, read in the browser so that Save never has to wait for it. */
export function usePhrase(): Phrase {
  const { members, me, now: instant, settings, usesPoints } = useHousehold();
  const book = PHRASEBOOKS[languageOfLocale(useLocale())];
  const [text, setText] = useState<string | null>(null);
  const [literal, setLiteral] = useState<PhraseTopic[]>([]);
  // "Tomorrow" must not move while the sheet is open.
  const [now] = useState(() => localTime(instant, settings.time_zone));
  const hasPoints = usesPoints();

  const reading = useMemo(() => {
    const read = (kept: PhraseTopic[]): Reading =>
      readChore(text ?? '', { book, now, people: { members, me: me.id } }, hasPoints ? kept : [...kept, 'points']);
    const whole = read([]);
    return literal.length > 0 ? { ...read(literal), parts: whole.parts } : whole;
  }, [text, literal, book, now, members, me.id, hasPoints]);

  return {
    ...reading,
    text,
    literal,
    type(typed) {
      setText(typed);
      if (!typed) setLiteral([]);
    },
    toggle: (topic) => setLiteral(toggled(literal, topic)),
  };
}
