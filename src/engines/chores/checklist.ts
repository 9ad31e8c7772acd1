// Ticks are a reminder of how far someone has come. They neither make a claim nor stand in its way.
import { type Id, nameKey } from '../../schema/basics.ts';
import type { Step } from '../../schema/organising.ts';
import type { Chore } from '../../schema/records.ts';
import { aboutShare, type Draft } from './draft.ts';
import { isMulti } from './schedule.ts';
import { claimsOn, type Place, placesOf } from './words.ts';

/** By id or by text. */
export function findStep({ settings: { checklist } }: Chore, ref: string): Step | undefined {
  return checklist.find(({ id }) => id === ref) ?? checklist.find(({ text }) => nameKey(text) === nameKey(ref));
}

/** In the list's order. Where a share can be claimed again, each claim uses up the ticks made before it. */
export function tickedSteps(chore: Chore, { round, share }: Place): Id[] {
  const { ticks } = share;
  if (!ticks) return [];
  if (isMulti(chore.settings) && claimsOn(chore, round, share).some(({ serial }) => serial > ticks.serial)) return [];
  return chore.settings.checklist.map(({ id }) => id).filter((id) => ticks.steps.includes(id));
}

export function tickStep({ chore, signals }: Draft, place: Place, step: Step, done: boolean): void {
  const others = tickedSteps(chore, place).filter((id) => id !== step.id);
  place.share.ticks = { steps: done ? [...others, step.id] : others, serial: chore.last_serial };
  signals.push({ type: 'step_ticked', ...aboutShare(chore, place.round, place.share), step: step.text, done });
}

/** Or a later step that is given the same id would be born ticked. */
export function forgetRemovedSteps({ chore }: Draft): void {
  for (const { ticks } of placesOf(chore).map(({ share }) => share)) {
    if (ticks) ticks.steps = ticks.steps.filter((id) => chore.settings.checklist.some((step) => step.id === id));
  }
}
