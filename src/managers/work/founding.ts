import { applyOpening } from '../../engines/chores/opening.ts';
import { withFollower } from '../../engines/chores/settings.ts';
import { validHomeSettings } from '../../engines/home/settings.ts';
import { emptyHousehold, findChore, findMember, withChanges } from '../../engines/household/lookup.ts';
import type { Id } from '../../schema/basics.ts';
import type { Command } from '../../schema/commands.ts';
import { HOME_DEFAULTS } from '../../schema/home/settings.ts';
import type { ChoreOpening, FileMember, Founding } from '../../schema/household-file.ts';
import { photoIn } from '../../schema/photo-pictures.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Role } from '../../schema/settings.ts';
import { carryIn } from './carried.ts';
import type { Households } from './households.ts';
import { addPast, hasAccount, pastLength } from './past.ts';
import { conclude, decide, finish } from './pipeline.ts';
import type { UnitOfWork } from './unit-of-work.ts';

/** Why a household could not be founded, and at which entry of which list. */
export interface FoundingRefusal {
  ok: false;
  refusal: Refusal;
  list: 'household' | 'members' | 'chores' | 'rewards' | 'bonuses' | 'penalties' | 'goals';
  index: number;
}

export type Founded = { ok: true; work: UnitOfWork } | FoundingRefusal;

/** In this order, since each may name what came before. */
const LATER_LISTS = [
  ['rewards', 'add_reward', {}],
  ['bonuses', 'add_preset', { kind: 'bonus' }],
  ['penalties', 'add_preset', { kind: 'penalty' }],
  ['goals', 'add_goal', {}],
] as const;

function roleOf({ admin, approver }: FileMember): Role {
  if (admin) return 'admin';
  return approver ? 'approver' : 'member';
}

/** Builds a new household in one unit of work, by the same commands as everyone uses. Nothing is stored yet. */
export async function found(
  households: Households,
  { settings, members, chores, openings, past = [], carried = [], ...lists }: Founding,
  { id = households.newId(), blameless = false }: { id?: Id; blameless?: boolean } = {},
): Promise<Founded> {
  const { housekeeping, focus_when, allowed_actions } = settings;
  // A new household has no photos yet.
  const currency_picture = photoIn(settings.currency_picture) === undefined ? settings.currency_picture : null;
  const empty = emptyHousehold(id, { ...settings, ...HOME_DEFAULTS, allowed_actions, currency_picture });
  const work = households.begin({ ...empty, sequence: pastLength(past, carried) });
  const send = (command: Command): ReturnType<typeof decide> => decide(work, null, command, households.store);
  work.blameless = blameless;
  work.emit({ type: 'household_created' });

  for (const [index, entry] of members.entries()) {
    const {
      name,
      colour,
      picture,
      uses_points,
      capacity,
      points,
      paused,
      pauses: _pauses,
      away,
      approver: _approver,
      admin: _admin,
      ...messaging
    } = entry;
    const added = await send({
      type: 'add_member',
      args: { name, role: roleOf(entry), colour, picture, uses_points, capacity, away },
    });
    if (!added.ok) return { ...added, list: 'members', index };
    const { member } = added.result;
    const opensEarlier = carried.some((own) => own.member === name && hasAccount(own));
    if (member && points && !opensEarlier) work.emit({ type: 'balance_opened', member, points });
    work.changeMember(member ?? '', (record) => ({ messaging: withChanges(record.messaging, messaging) }));
    if (paused) await send({ type: 'pause', args: { member, until: paused === true ? null : paused } });
  }
  for (const [index, chore] of chores.entries()) {
    const added = await send({ type: 'add_chore', args: { ...chore, ...withFollower(null) } });
    if (!added.ok) return { ...added, list: 'chores', index };
    const opening = openings?.[index];
    if (opening) open(work, chore.name, opening);
  }
  addPast(work, past, carried, members);
  // These may name any chore.
  for (const [index, { name, then }] of chores.entries()) {
    const linked = then ? await send({ type: 'edit', args: { chore: name, then } }) : undefined;
    if (linked && !linked.ok) return { ...linked, list: 'chores', index };
  }
  for (const [index, { name, pauses = [] }] of members.entries()) {
    for (const pause of pauses) {
      const booked = await send({ type: 'pause', args: { ...pause, member: name } });
      if (!booked.ok) return { ...booked, list: 'members', index };
    }
  }
  for (const [list, type, more] of LATER_LISTS) {
    for (const [index, entry] of (lists[list] ?? []).entries()) {
      const added = await send({ type, args: { ...entry, ...more } });
      if (!added.ok) return { ...added, list, index };
    }
  }
  for (const own of carried) carryIn(work, own);
  // These name members and chores, so they come last.
  const home = validHomeSettings(work.household, { housekeeping, focus_when, allowed_actions });
  if (!home.ok) return { ...home, list: 'household', index: 0 };
  work.change({ settings: { ...settings, ...home.result, currency_picture } });
  conclude(work, null);
  finish(work);
  return { ok: true, work };
}

function open(work: UnitOfWork, name: string, { turn, shares }: ChoreOpening): void {
  const idOf = (member: string): Id => {
    const id = findMember(work.household, member)?.id;
    if (!id) throw new Error(`An opening names no member: ${member}`);
    return id;
  };
  const byId = { turn: turn && idOf(turn), shares: shares.map((share) => ({ ...share, member: idOf(share.member) })) };
  const chore = findChore(work.household, name);
  if (chore) work.changeChore(chore, (draft) => applyOpening(draft, byId, work.newId));
}
