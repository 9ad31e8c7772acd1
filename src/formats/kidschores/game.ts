// All that has to do with points: what the household offers, and where each member stood.
import type { Day } from '../../schema/basics.ts';
import type { Carried } from '../../schema/carried.ts';
import type { Founding } from '../../schema/household-file.ts';
import type { Fields } from '../values.ts';
import { readAccount } from './account.ts';
import { readAwards, withWinners } from './awards.ts';
import type { Context } from './entry.ts';
import { readGoals } from './goals.ts';
import type { Person } from './people.ts';
import type { NamedRecord } from './records.ts';
import { readRequests, readShop } from './shop.ts';
import { readTallies, readTotals } from './totals.ts';

export function readGame(
  payload: Fields,
  { people, records, meanChore }: { people: Person[]; records: NamedRecord[]; meanChore: number },
  context: Context,
): Pick<Founding, 'rewards' | 'bonuses' | 'penalties' | 'goals' | 'carried'> {
  const chores = new Map(records.map(({ id, entry }) => [id, entry.name]));
  const shop = readShop(payload, people, context);
  const goals = readGoals(payload, { people, chores, meanChore, shop }, context).map((goal) =>
    withWinners(goal, people),
  );
  const names = new Map([
    ...chores,
    ...[...shop.rewards, ...shop.bonuses, ...shop.penalties].map(([id, { name }]) => [id, name] as const),
    ...goals.map(({ id, settings }) => [id, settings.name] as const),
  ]);
  const written = lastActiveDay(records) ?? context.today;
  const carried = people.map((person): Carried => {
    const account = readAccount(person, names, context);
    const tallies = readTallies(person, chores, written);
    const totals = readTotals(person, account.postings);
    return {
      member: person.member.name,
      account,
      tallies,
      totals,
      goals: readAwards(person, goals, { account, tallies, totals, written }, context),
      requests: readRequests(payload, person, shop, context),
    };
  });
  return {
    rewards: [...shop.rewards.values()],
    bonuses: [...shop.bonuses.values()],
    penalties: [...shop.penalties.values()],
    goals: goals.map(({ settings }) => settings),
    carried,
  };
}

/** No file says when it was written. */
function lastActiveDay(chores: NamedRecord[]): Day | undefined {
  const days = chores.flatMap(({ entry }) => ['last_claimed', 'last_completed'].flatMap((key) => entry.day(key) ?? []));
  return days.sort().at(-1);
}
