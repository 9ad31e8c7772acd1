import { files } from '../locales/en/files.ts';
import type { Language } from '../locales/translate.ts';
import { excerpt, type Message } from './problems.ts';

export type Topic = Exclude<keyof typeof files.moved, 'unreadable'>;

/** The catalogue's own: people, then schedules, then states. */
const ORDER = Object.keys(files.moved);
const MOST_VALUES_QUOTED = 3;

/** Gathers what an import changed, so that each topic is one note that names everything it touched. */
export class Report {
  private readonly topics = new Map<Topic, Set<string>>();
  private readonly counts: Message[] = [];
  private readonly oddities = new Map<string, { names: Set<string>; values: Set<string> }>();

  constructor(readonly language: Language) {}

  add(topic: Topic, name: string): void {
    this.topics.set(topic, (this.topics.get(topic) ?? new Set<string>()).add(name));
  }

  /** For what has no names to list. */
  count(topic: keyof typeof files.counted, count: number): void {
    this.counts.push({ key: `files.counted.${topic}`, facts: { count } });
  }

  unreadable(name: string, setting: string, value: unknown): void {
    const oddity = this.oddities.get(setting) ?? { names: new Set(), values: new Set() };
    oddity.names.add(name);
    if (oddity.values.size < MOST_VALUES_QUOTED) oddity.values.add(excerpt(JSON.stringify(value) ?? ''));
    this.oddities.set(setting, oddity);
  }

  notes(): Message[] {
    const named = (names: Set<string>): { names: string; count: number } => ({
      names: [...names].join(', '),
      count: names.size,
    });
    const topics = [...this.topics].sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
    return [
      ...topics.map(([topic, names]): Message => ({ key: `files.moved.${topic}`, facts: named(names) })),
      ...this.counts,
      ...[...this.oddities].map(
        ([setting, { names, values }]): Message => ({
          key: 'files.moved.unreadable',
          facts: { ...named(names), setting, values: [...values].join(', ') },
        }),
      ),
    ];
  }
}
