import type { sheet } from '../../locales/en/sheet.ts';
import { excerpt, type Message } from '../problems.ts';

const MOST_NAMED = 20;

/** Gathers what was guessed or left out, so that each topic is one note. */
export class Notes {
  private readonly topics = new Map<keyof typeof sheet.notes, Set<string>>();

  add(topic: keyof typeof sheet.notes, name = ''): void {
    this.topics.set(topic, (this.topics.get(topic) ?? new Set<string>()).add(excerpt(name)));
  }

  messages(): Message[] {
    return [...this.topics].map(([topic, names]) => {
      const more = names.size > MOST_NAMED ? [`… (+${names.size - MOST_NAMED})`] : [];
      return {
        key: `sheet.notes.${topic}`,
        facts: { names: [...[...names].slice(0, MOST_NAMED), ...more].join(', ') },
      };
    });
  }
}
