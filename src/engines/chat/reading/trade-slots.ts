// The slots for amounts, rewards, bonuses, penalties, goals and devices, and the reasons given for them.
import { type Figure, figuresAt } from './amounts.ts';
import type { Progress } from './pattern.ts';
import type { Found, Slots } from './slots.ts';
import { type WareFit, waresAt } from './wares.ts';
import { startsWith } from './words.ts';

const WARES_PER_STEP = 8;

export interface Traded {
  figure?: Figure;
  rewards?: WareFit[];
  presets?: WareFit[];
  goals?: WareFit[];
  /** By the number of their held call. */
  devices?: WareFit[];
  /** Where a reason starts in the message. */
  note?: { from: number };
}

type Slot = (slots: Slots, progress: Progress<Found>) => Progress<Found>[];

function wares(kind: 'rewards' | 'presets' | 'goals' | 'devices'): Slot {
  return (slots, { at, found }) => {
    const { cast, words } = slots;
    slots.budget -= cast[kind].length / WARES_PER_STEP;
    const mentions = [...waresAt(cast.lexicon, cast[kind], words, at)];
    // Only exceptions come as a list.
    const earlier = (found.flags.includes('except') && found[kind]) || [];
    return mentions.map(([end, fits]) => ({ at: end, found: { ...found, [kind]: [...earlier, ...fits] } }));
  };
}

export const TRADE_SLOTS: Record<string, Slot> = {
  reward: wares('rewards'),
  preset: wares('presets'),
  goal: wares('goals'),
  device: wares('devices'),
  figure: ({ cast, words }, { at, found }) =>
    figuresAt(cast.lexicon, cast.units, words, at).map(({ end, figure }) => ({ at: end, found: { ...found, figure } })),
  unit({ cast, words }, { at, found }): Progress<Found>[] {
    const unit = cast.units.find((one) => startsWith(words, at, one.words));
    if (!unit || found.figure?.unit) return [];
    return [{ at: at + unit.words.length, found: { ...found, figure: found.figure && { ...found.figure, unit } } }];
  },
  /** The rest of the clause, unless it sets a condition. */
  note(slots, { at, found }): Progress<Found>[] {
    const { words, cast } = slots;
    const { courtesies, rates, conditions, hedges, jokes } = cast.lexicon.sets;
    let end = at;
    while (!slots.isBoundary(end) && !courtesies.has(words[end]?.text ?? '')) end += 1;
    const says = (...sets: Set<string>[]): boolean =>
      words.slice(at, end).some(({ text }) => sets.some((set) => set.has(text)));
    // "For lying" is a reason, and "for helping just kidding" may be anything.
    if (end === at || (says(jokes) && end > at + 1)) return [];
    const flags = says(rates, conditions, hedges, jokes) ? [...found.flags, 'unsure'] : found.flags;
    return [{ at: end, found: { ...found, flags, note: { from: words[at]?.from ?? 0 } } }];
  },
};
