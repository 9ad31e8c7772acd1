import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

export function flat(tree: object, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(tree).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value] as const] : [...flat(value, `${prefix}${key}.`)],
    ),
  );
}

/** Each value that a message takes, marked if it must be a date, and each tag. A count that only inflects ends in "?". */
function placeholders(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    switch (element.type) {
      case TYPE.literal:
        return [];
      case TYPE.pound:
        return '#';
      case TYPE.tag:
        return [`<${element.value}>`, ...placeholders(element.children)];
      case TYPE.date:
      case TYPE.time:
        return `${element.value} (date)`;
      case TYPE.select:
      case TYPE.plural: {
        const inner = Object.values(element.options).flatMap(({ value }) => placeholders(value));
        const onlyInflects = element.type === TYPE.plural && !inner.includes('#');
        return [element.value + (onlyInflects ? '?' : ''), ...inner];
      }
      default:
        return element.value;
    }
  });
}

function signature(message: string): string[] {
  return [...new Set(placeholders(parse(message)))].filter((name) => name !== '#').sort();
}

/** Not every language inflects where English does, so such a count may go unused. */
function agree(takes: string[], given: string[]): boolean {
  const isIn = (names: string[], name: string) => names.some((one) => one.replace('?', '') === name.replace('?', ''));
  return takes.every((name) => isIn(given, name)) && given.every((name) => name.endsWith('?') || isIn(takes, name));
}

/** What is wrong with a translation, a line for each key. */
export function faultsOf(translation: object, english: object): string[] {
  const [own, model] = [flat(translation), flat(english)];
  return [...new Set([...model.keys(), ...own.keys()])].flatMap((key) => {
    const [message, original] = [own.get(key), model.get(key)];
    if (original === undefined) return `${key}: extra`;
    if (message === undefined || (original && !message)) return `${key}: missing`;
    try {
      const [takes, given] = [signature(message), signature(original)];
      return agree(takes, given) ? [] : `${key}: takes [${takes.join(', ')}], and English [${given.join(', ')}]`;
    } catch (error) {
      return `${key}: ${(error as Error).message}`;
    }
  });
}
