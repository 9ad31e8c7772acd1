import { addAmounts } from '../../engines/points/amounts.ts';
import { type Instant, LIMITS } from '../../schema/basics.ts';
import type { Carried } from '../../schema/carried.ts';
import type { NewPreset, NewReward } from '../../schema/shop.ts';
import { type Fields, isFields } from '../values.ts';
import { type Context, Entry, recordsOf } from './entry.ts';
import type { Person } from './people.ts';
import { assigneeIds, namedRecords, ownRecord, peopleNamed, readAmount, readLooks, reportLabels } from './records.ts';

/** Each by its id in the file. */
export interface ReadShop {
  rewards: Map<string, NewReward>;
  bonuses: Map<string, NewPreset>;
  penalties: Map<string, NewPreset>;
}

const DEFAULT_COST = 10;
const EVERYONE = '*';

export function readShop(payload: Fields, people: Person[], context: Context): ReadShop {
  const shop: ReadShop = { rewards: new Map(), bonuses: new Map(), penalties: new Map() };
  for (const { id, entry } of namedRecords(payload, ['rewards'], context)) {
    reportLabels(entry, context);
    const cost = readAmount(entry, 'cost') ?? DEFAULT_COST;
    shop.rewards.set(id, { ...readLooks(entry, context), cost, members: offeredTo(entry, people, context) });
  }
  for (const { id, section, entry } of namedRecords(payload, ['bonuses', 'penalties'], context)) {
    reportLabels(entry, context);
    const { name, picture } = readLooks(entry, context);
    const points = Math.abs(readAmount(entry, 'points', -LIMITS.points) ?? 0);
    if (points > 0) shop[section].set(id, { name, points, picture });
    else context.report.add('worthless', name);
  }
  return shop;
}

/** Only ChoreOps chooses who a reward is for, and there an empty list is nobody. */
function offeredTo(entry: Entry, people: Person[], context: Context): string[] | null {
  const ids = assigneeIds(entry);
  if (ids.includes(EVERYONE) || (ids.length === 0 && !entry.isSet('assigned_user_ids'))) return null;
  return peopleNamed(ids, people, entry, context).map(({ member }) => member.name);
}

interface Request {
  id: string;
  at: Instant;
}

/** There, requests reserve nothing and can exceed the balance. Here each holds its price, the oldest first. */
export function readRequests(payload: Fields, person: Person, shop: ReadShop, context: Context): Carried['requests'] {
  const { name, points = 0, uses_points = true } = person.member;
  const kept: NonNullable<Carried['requests']> = [];
  let available = points;
  for (const { id, at } of waitingRequests(payload, person, context)) {
    const reward = shop.rewards.get(id);
    const isOffered = reward && uses_points && (reward.members?.includes(name) ?? true);
    if (isOffered && reward.cost <= Math.max(0, available) && kept.length < LIMITS.requests) {
      kept.push({ reward: reward.name, at });
      available = addAmounts(available, -reward.cost);
    } else context.report.add('request_dropped', reward ? `${name} (${reward.name})` : name);
  }
  return kept;
}

/** Oldest first. Up to three places hold the same requests, and the count of the later generations wins. */
function waitingRequests(payload: Fields, person: Person, context: Context): Request[] {
  const queued = [payload.pending_reward_approvals]
    .flat()
    .filter(isFields)
    .map((fields) => new Entry(fields, 'pending_reward_approvals', context))
    .filter((entry) => person.ids.includes(entry.text(['assignee_id', 'kid_id']) ?? ''))
    .map((entry) => ({ id: entry.text('reward_id') ?? '', at: entry.instant('timestamp') }));
  const listed = person.entries.flatMap((entry) => entry.ids('pending_rewards'));
  const counted = person.entries.flatMap(({ fields }) => recordsOf(fields.reward_data).map(([id]) => id));
  const ids = [...new Set([...counted, ...listed, ...queued.map(({ id }) => id)])].slice(0, LIMITS.rewards);

  const requests = ids.flatMap((id) => {
    const data = ownRecord(person, 'reward_data', id);
    const times = queued.filter((request) => request.id === id).map(({ at }) => at);
    const legacy = Math.max(times.length, listed.filter((other) => other === id).length);
    const count = data.number('pending_count', 0, LIMITS.points) ?? legacy;
    const latest = data.instant('last_claimed') ?? context.now;
    const length = Math.min(Math.ceil(count), LIMITS.requests + 1);
    return Array.from({ length }, (_, index) => ({ id, at: times.at(-1 - index) ?? latest }));
  });
  return requests.sort((a, b) => a.at - b.at);
}
