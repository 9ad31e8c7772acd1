// A chore's labels and checklist, from how they were given to how they are kept.
import { nameKey } from '../../schema/basics.ts';
import type { NewChecklist, Step } from '../../schema/organising.ts';
import type { ChoreChanges, ChoreSettings } from '../../schema/settings.ts';
import { distinct } from './search.ts';

type Lists = Pick<ChoreSettings, 'labels' | 'checklist'>;

export function listsAfter(before: Lists, { labels, checklist }: Pick<ChoreChanges, keyof Lists>): Lists {
  return {
    labels: labels ? distinct(labels) : before.labels,
    checklist: checklist ? withIds(checklist, before.checklist) : before.checklist,
  };
}

function withIds(checklist: NewChecklist, before: Step[]): Step[] {
  const given = checklist.map((step) => (typeof step === 'string' ? { id: undefined, text: step } : step));
  const named = new Set(given.map(({ id }) => id));
  const used = new Set<string>();
  const newId = (): string => {
    for (let count = 1; ; count += 1) {
      const id = `s${count}`;
      if (!named.has(id) && !used.has(id) && !before.some((step) => step.id === id)) return id;
    }
  };
  return given.map(({ id: own, text }) => {
    const same = before.find((old) => nameKey(old.text) === nameKey(text) && !named.has(old.id) && !used.has(old.id));
    const id = own !== undefined && !used.has(own) ? own : (same?.id ?? newId());
    used.add(id);
    return { id, text };
  });
}
