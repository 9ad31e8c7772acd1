import { distinct } from '../../../src/engines/chores/search.ts';
import type { ChoreView } from '../../../src/schema/views.ts';

function sorted(names: string[]): string[] {
  return distinct(names).sort((a, b) => a.localeCompare(b));
}

export function roomsOf(chores: ChoreView[]): string[] {
  return sorted(chores.flatMap(({ room }) => room ?? []));
}

export function labelsOf(chores: ChoreView[]): string[] {
  return sorted(chores.flatMap(({ labels }) => labels));
}

export function byName(a: ChoreView, b: ChoreView): number {
  return a.name.localeCompare(b.name);
}
