import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

export function flat(tree: object, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(tree).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value] as const] : [...flat(value, `${prefix}${key}.`)],
    ),
  );
}

/** Each value that a message takes, marked if it must be a date, and each tag. */
function placeholders(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    switch (element.type) {
      case TYPE.literal:
      case TYPE.pound:
        return [];
      case TYPE.tag:
        return [`<${element.value}>`, ...placeholders(element.children)];
      case TYPE.date:
      case TYPE.time:
        return `${element.value} (date)`;
      case TYPE.select:
      case TYPE.plural:
        return [element.value, ...Object.values(element.options).flatMap(({ value }) => placeholders(value))];
      default:
        return element.value;
    }
  });
}

function signature(message: string): string {
  return [...new Set(placeholders(parse(message)))].sort().join(', ');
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
      return takes === given ? [] : `${key}: takes [${takes}], and English [${given}]`;
    } catch (error) {
      return `${key}: ${(error as Error).message}`;
    }
  });
}
