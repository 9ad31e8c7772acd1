// A language without a Latin letter. Whatever still has one did not come from a catalogue.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const OTHER = 'αбсδεφγηιјκλмνορќгѕτυвωχуζ';

export function disguised(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const other = OTHER[LATIN.indexOf(letter.toLowerCase())] ?? letter;
    return letter === letter.toLowerCase() ? other : other.toUpperCase();
  });
}

function disguise(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = disguised(element.value.normalize('NFD').replace(/\p{M}/gu, ''));
    else if (element.type === TYPE.tag) disguise(element.children);
    else if ('options' in element) for (const { value } of Object.values(element.options)) disguise(value);
  }
  return elements;
}

export function pseudo<Tree>(tree: Tree): Tree {
  if (typeof tree === 'string') return printAST(disguise(parse(tree))) as Tree;
  return Object.fromEntries(Object.entries(tree as object).map(([key, value]) => [key, pseudo(value)])) as Tree;
}

/** The words that `Intl` supplies for dates and lists. */
function intlWords(locale: string): string[] {
  const days = Array.from({ length: 40 }, (_, step) => new Date(Date.UTC(2027, 0, step * 10)));
  const texts = (['long', 'short'] as const).flatMap((style) =>
    [{ month: style }, { weekday: style }, { weekday: style, day: 'numeric', month: style } as const].flatMap((parts) =>
      days.map((day) => day.toLocaleDateString(locale, parts)),
    ),
  );
  const lists = (['conjunction', 'disjunction'] as const).map((type) =>
    new Intl.ListFormat(locale, { type }).format(['1', '2']),
  );
  const long = new Date().toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' });
  return [...texts, ...lists, long].flatMap((text) => text.match(/\p{L}+/gu) ?? []);
}

/** Finds the texts that have a Latin word which is neither `Intl`'s nor matched by `exempt`. */
export function bypassing(locale: string, exempt: RegExp): (texts: string[]) => string[] {
  const known = new Set(intlWords(locale));
  return (texts) =>
    texts.filter((text) =>
      (text.replace(exempt, ' ').match(/\p{Script=Latin}{2,}/gu) ?? []).some((word) => !known.has(word)),
    );
}
