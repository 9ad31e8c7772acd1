import { currentMembers } from '../engines/household/lookup.ts';
import { addAmounts } from '../engines/points/amounts.ts';
import { rewardKey } from '../engines/points/ledger.ts';
import { stockLeft } from '../engines/points/shop.ts';
import type { Archive } from '../schema/household-file.ts';
import type { Chore, Claim, Round } from '../schema/records.ts';
import { excerpt, type Message } from './problems.ts';

type Reference = string | null | undefined;

/** What makes an archive unfit to restore, though each of its records is well formed. */
export function archiveDamage(archive: Archive): Message | undefined {
  return (
    repeatedId(archive) ??
    danglingId(archive) ??
    disorder(archive) ??
    wrongBalance(archive) ??
    wrongHolds(archive) ??
    noAdmin(archive)
  );
}

function repeatedId({ household, past_claims, ledger, messages }: Archive): Message | undefined {
  const claims = [...household.chores.flatMap((chore) => chore.claims), ...past_claims];
  const lists = {
    members: household.members.map(({ id }) => id),
    chores: household.chores.map(({ id }) => id),
    claims: claims.map(({ id }) => id),
    rewards: household.shop.rewards.map(({ id }) => id),
    presets: household.shop.presets.map(({ id }) => id),
    requests: household.shop.requests.map(({ id }) => id),
    // A request that has been paid for would collide with its own row when it is approved.
    ledger: [...ledger.map(({ key }) => key), ...household.shop.requests.map(({ id }) => rewardKey(id))],
    goals: household.goals.list.map(({ id }) => id),
    'goals.pages': household.goals.pages.map(({ day }) => day),
    'goals.awards': household.goals.awards.map(({ id }) => id),
    'ledger.sequence': ledger.map(({ sequence }) => String(sequence)),
    messages: [...household.post.waiting, ...messages].map(({ number }) => String(number)),
  };
  for (const [setting, ids] of Object.entries(lists)) {
    const seen = new Set<string>();
    for (const id of ids) {
      if (seen.has(id)) return { key: 'files.problems.repeated_id', facts: { setting, id: excerpt(id) } };
      seen.add(id);
    }
  }
  return undefined;
}

function danglingId({ household, past_claims, history, ledger, messages }: Archive): Message | undefined {
  const signals = history.map(({ signal }) => signal);
  const members = new Set(household.members.map(({ id }) => id));
  // A removed chore leaves only its history and its past claims behind.
  const removed = signals.flatMap((signal) => (signal.type === 'chore_removed' ? [signal.chore] : []));
  const chores = new Set([...household.chores.map(({ id }) => id), ...removed]);
  const { rewards, requests, saving } = household.shop;
  const present = new Set(currentMembers(household).map(({ id }) => id));
  const { list, awards, reigns } = household.goals;
  const goals = new Set(list.map(({ id }) => id));
  const offered = new Set(rewards.map(({ id }) => id));

  const checks: [setting: string, known: Set<string>, references: Reference[]][] = [
    ['chores', members, household.chores.flatMap(membersOfChore)],
    ...household.chores.map(({ id, claims }): [string, Set<string>, Reference[]] => [
      'claims',
      new Set([id]),
      claims.map(({ chore }) => chore),
    ]),
    ['past_claims', members, past_claims.flatMap(membersOfClaim)],
    ['past_claims', chores, past_claims.map(({ chore }) => chore)],
    ['history', members, history.map(({ actor }) => actor)],
    ['history', members, signals.map((signal) => ('member' in signal ? signal.member : null))],
    ['history', members, signals.map((signal) => ('owner' in signal ? signal.owner : null))],
    ['history', chores, signals.map((signal) => ('chore' in signal ? signal.chore : null))],
    ['takeovers', members, household.takeovers.flatMap(({ taker, owner }) => [taker, owner])],
    ['messages', members, [...household.post.waiting, ...messages].map(({ member }) => member)],
    [
      'rewards',
      present,
      rewards.flatMap(({ settings }) => [...(settings.members ?? []), ...Object.keys(settings.costs ?? {})]),
    ],
    ['requests', present, requests.map(({ member }) => member)],
    ['requests', offered, requests.map(({ reward }) => reward)],
    ['saving', present, Object.keys(saving)],
    ['saving', offered, Object.values(saving)],
    ['goals', members, [...list.flatMap(({ settings }) => settings.members ?? []), ...Object.keys(reigns)]],
    ['goals', goals, list.map(({ settings }) => settings.of_goal)],
    ['goals.awards', members, awards.map(({ member }) => member)],
    ['goals.awards', goals, awards.map(({ goal }) => goal)],
    ['ledger', members, ledger.map(({ member }) => member)],
    ['ledger', new Set(ledger.map(({ key }) => key)), ledger.map(({ reverses }) => reverses)],
  ];
  for (const [setting, known, references] of checks) {
    const id = references.find((reference) => typeof reference === 'string' && !known.has(reference));
    if (typeof id === 'string') return { key: 'files.problems.dangling_id', facts: { setting, id: excerpt(id) } };
  }
  return undefined;
}

function membersOfChore({
  settings,
  overrides,
  swaps,
  rounds,
  claims,
  mark,
  tallies,
  reopenable,
  deeds = [],
}: Chore): Reference[] {
  return [
    ...deeds.flatMap((deed) => [deed.by, deed.member, deed.mark, ...Object.keys(deed.tallies)]),
    ...deeds.flatMap((deed) => [...deed.rounds.flatMap(membersOfRound), ...deed.claims.flatMap(membersOfClaim)]),
    ...settings.assignees,
    settings.cover,
    ...overrides.flatMap(({ member, to }) => [member, to]),
    ...swaps.flatMap(({ member, asked }) => [member, asked]),
    ...Object.keys({ ...settings.schedules, ...tallies, ...reopenable?.tallies }),
    ...[...rounds, ...(reopenable ? [reopenable.round] : [])].flatMap(membersOfRound),
    ...[...claims, ...(reopenable?.claims ?? [])].flatMap(membersOfClaim),
    ...Object.values(tallies).flatMap(({ misses = [] }) => misses.map(({ member }) => member)),
    ...(reopenable?.misses ?? []).map(({ member }) => member),
    mark,
    reopenable?.mark,
  ];
}

function membersOfRound(round: Round): Reference[] {
  return [round.member, ...round.shares.flatMap((share) => [share.owner, share.taken?.by, share.sent_back?.by])];
}

function membersOfClaim(claim: Claim): Reference[] {
  return [claim.member, claim.owner, claim.pays, claim.passed_mark_from];
}

/** A number past the household's own would collide with the next entry that it writes. */
function disorder({ household, history, ledger, messages }: Archive): Message | undefined {
  const { waiting, last_number } = household.post;
  const message = [...waiting, ...messages].find(({ number }) => number > last_number);
  if (message)
    return { key: 'files.problems.out_of_sequence', facts: { setting: 'messages', sequence: message.number } };
  const award = history
    .flatMap(({ signal }) => (signal.type === 'goal_won' ? [Number(signal.award)] : []))
    .find((number) => number > household.goals.last_award);
  if (award) return { key: 'files.problems.out_of_sequence', facts: { setting: 'goals.awards', sequence: award } };
  const entry = history.find(
    ({ sequence }, index) => sequence > household.sequence || sequence <= (history[index - 1]?.sequence ?? 0),
  );
  const causes = new Set(history.map(({ sequence }) => sequence));
  const sequence = (entry ?? ledger.find((row) => !causes.has(row.sequence)))?.sequence;
  if (sequence === undefined) return undefined;
  return { key: 'files.problems.out_of_sequence', facts: { setting: entry ? 'history' : 'ledger', sequence } };
}

export function wrongBalance({
  household,
  ledger,
}: Pick<Archive, 'ledger'> & { household: Pick<Archive['household'], 'members'> }): Message | undefined {
  const sums = new Map<string, number>();
  for (const { member, amount } of ledger) sums.set(member, addAmounts(sums.get(member) ?? 0, amount));
  for (const { id, name, points } of household.members) {
    const sum = sums.get(id) ?? 0;
    if (sum !== points) return { key: 'files.problems.wrong_balance', facts: { name, balance: points, sum } };
  }
  return undefined;
}

function wrongHolds({ household: { shop } }: Archive): Message | undefined {
  const short = shop.rewards.find((reward) => (stockLeft(shop, reward) ?? 0) < 0);
  return short && { key: 'files.problems.wrong_holds', facts: { name: short.settings.name } };
}

function noAdmin({ household }: Archive): Message | undefined {
  const hasAdmin = household.members.some(({ role, removed_at }) => role === 'admin' && removed_at === null);
  return hasAdmin ? undefined : { key: 'files.problems.no_admin' };
}
