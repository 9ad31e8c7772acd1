import type { EntityView } from '../../../../src/schema/home/home-assistant.ts';

/** So that "kuche" finds "Küche", and "bed light" finds `light.bed_light`. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[._]/g, ' ').toLowerCase();
}

/** Prepares a list once. A search then keeps those that hold every typed word, in their name, area or id. */
export function searchIn<Item extends EntityView>(items: Item[]): (typed: string) => Item[] {
  const prepared = items.map((item) => ({ item, text: plain([item.name, item.area, item.entity].join(' ')) }));
  return (typed) => {
    const words = plain(typed).split(/\s+/);
    return prepared.filter(({ text }) => words.every((word) => text.includes(word))).map(({ item }) => item);
  };
}
