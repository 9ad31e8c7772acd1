// Commands about coming occurrences, aimed at ones that exist when their time comes.
import fc from 'fast-check';
import { forecast } from '../../src/engines/settle/forecast.ts';
import { writeDue, writeInstant } from '../../src/engines/time/local-time.ts';
import { DAY, HOUR } from '../../src/engines/time/zone.ts';
import type { Command } from '../../src/schema/commands.ts';
import type { Chore, Household } from '../../src/schema/records.ts';

type Wish = Command & { chore?: number };

const pick = fc.noBias(fc.nat(59));
const hows = fc.constantFrom('skip', 'skip', 'restore', 'restore', 'earlier', 'later', 'give');

export function rotaWishes(chores: number): fc.Arbitrary<Wish[]> {
  return fc.tuple(fc.noBias(fc.nat(chores - 1)), pick, hows, fc.boolean()).map(([chore, nth, how, agree]) => [
    { type: 'override', chore, args: { nth, how } },
    { type: 'offer_swap', chore, args: { nth } },
    { type: 'answer_swap', chore, args: { agree } },
  ]);
}

export function rotaCommand(household: Household, chore: Chore, { type, args }: Wish): Command {
  const zone = household.settings.time_zone;
  const nth = Number(args.nth);
  if (type === 'answer_swap') {
    const offer = chore.swaps.at(-1);
    const occurrence = offer && writeDue(zone, offer.occurrence);
    return { type, args: { chore: chore.id, occurrence, member: offer?.asked, agree: args.agree } };
  }
  const turns = forecast(household, chore, household.settled_at, 3, household.settled_at + 15 * DAY);
  const [turn, other] = [turns[nth % 2], turns[(nth % 2) + 1]];
  const meant = (args.how === 'restore' && chore.overrides.at(-1)?.occurrence) || turn?.occurrence;
  if (!meant) return { type, args: { chore: chore.id } };
  const about = { chore: chore.id, occurrence: writeDue(zone, meant) };
  if (type === 'offer_swap') {
    const for_occurrence = other?.occurrence && writeDue(zone, other.occurrence);
    return { type, args: { ...about, member: turn?.members[0], for_occurrence } };
  }
  const { assignees } = chore.settings;
  const changes = {
    skip: { skip: true },
    restore: { skip: false, due: null, to: null },
    earlier: { due: writeInstant(zone, meant.at - 2 * HOUR) },
    later: { due: writeInstant(zone, meant.at + 3 * HOUR) },
    give: { to: assignees[nth % assignees.length] },
  }[String(args.how)];
  return { type, args: { ...about, ...changes } };
}
