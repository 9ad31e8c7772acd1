import { writeWhen } from '../../src/engines/editor/when.ts';
import { readChore } from '../../src/engines/phrases/read.ts';
import { PHRASEBOOKS } from '../../src/locales/phrasebooks.ts';
import type { LanguageCode } from '../../src/schema/languages.ts';

/** A Monday. */
export const NOW = '2027-03-01T10:00';

/** A reading on one line: the name, then each answer. Sam is typing. */
export function say(language: LanguageCode, text: string, names = ['Ana', 'Ben', 'Mia', 'Sam']) {
  const people = { members: names.map((name) => ({ id: name, name })), me: 'Sam' };
  const { name, answers } = readChore(text, { book: PHRASEBOOKS[language], now: NOW, people });
  const { when, quota, assignees, anyone, criteria, part_of_day, season, points, effort } = answers;
  const { due, repeat, repeat_after } = when ? writeWhen(when) : { due: null, repeat: null, repeat_after: null };
  return [
    name,
    when && (due ?? when.kind),
    repeat?.replace('FREQ=', ''),
    repeat_after && `after ${repeat_after}`,
    quota && `x${quota.times}`,
    part_of_day,
    season && `months ${season}`,
    assignees?.join('+'),
    anyone ? 'anyone' : criteria,
    points !== undefined && `${points} points`,
    effort !== undefined && `${effort} min`,
  ]
    .filter(Boolean)
    .join(' | ');
}
