import { remembering, touchedBy, withDeeds } from '../engines/chores/deeds.ts';
import { deedToTakeBack, takeBack } from '../engines/chores/take-back.ts';
import { findMemberEver } from '../engines/household/lookup.ts';
import type { CommandType, Receipt } from '../schema/commands.ts';
import { Undoable } from '../schema/mending.ts';
import type { Chore, Household } from '../schema/records.ts';
import { accept, refuse } from '../schema/refusals.ts';
import type { HistoryEntry, SignalType } from '../schema/signals.ts';
import { type Handlers, withChore } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** These can change any round without a word about its chore. */
const TOUCHING_ALL: SignalType[] = [
  'member_removed',
  'member_erased',
  'time_zone_changed',
  'clock_rewound',
  'days_forgiven',
];

export const takeBackCommands: Handlers<'take_back'> = {
  take_back: {
    role: 'member',
    decide: (work, { chore: ref, ...meant }) =>
      withChore(work, ref, (chore) => {
        const member = meant.member === undefined ? undefined : findMemberEver(work.household, meant.member)?.id;
        if (meant.member !== undefined && !member) return refuse({ code: 'unknown_member', name: meant.member });
        const found = deedToTakeBack(work.household, chore, work.now, { ...meant, member, by: work.actor });
        if (!found.ok) return found;

        const deed = found.result;
        const others = (chore.deeds ?? []).filter((other) => other !== deed);
        work.changeChore(withDeeds(chore, others), (draft) => takeBack(draft, deed));
        work.untouchingUpTo = work.household.sequence;
        return accept({ chore: chore.id, member: deed.member ?? undefined, claim: deed.claim ?? undefined });
      }),
  },
};

function changeChores(work: UnitOfWork, change: (chore: Chore) => Chore): void {
  const chores = work.household.chores.map(change);
  if (chores.some((chore, index) => chore !== work.household.chores[index])) work.change({ chores });
}

/** For a command that has just passed. `household` is the one that it began with. */
export function openDeed(work: UnitOfWork, household: Household, type: CommandType, receipt: Receipt): void {
  const command = Undoable.options.find((option) => option === type);
  const before = command && household.chores.find(({ id }) => id === receipt.chore);
  if (!before || work.actor === null) return;
  const { member = null, claim = null } = receipt;
  work.openDeed = { command, by: work.actor, at: work.now, member, claim, before, after: household.sequence };
}

/** Once the command has settled, so that a round which it closed comes back with it. */
export function closeDeed(work: UnitOfWork): void {
  if (!work.openDeed) return;
  const { after, ...done } = work.openDeed;
  work.openDeed = undefined;
  const { id } = done.before;
  const entries = work.history.filter(
    ({ sequence, signal }) => sequence > after && 'chore' in signal && signal.chore === id,
  );
  changeChores(work, (chore) =>
    chore.id === id ? remembering(chore, { ...done, entries, retired: work.retired }) : chore,
  );
}

/** Whatever else happens to a round ends the time in which a command on it can be taken back. */
export function noteTouch(work: UnitOfWork, { sequence, signal }: HistoryEntry): void {
  if (TOUCHING_ALL.includes(signal.type)) {
    changeChores(work, (chore) => (chore.deeds ? withDeeds(chore, []) : chore));
    return;
  }
  if (!('chore' in signal) || signal.type === 'takeover_limit_hit') return;
  if (sequence <= work.untouchingUpTo || signal.chore === work.openDeed?.before.id) return;
  changeChores(work, (chore) => (chore.id === signal.chore ? touchedBy(chore, [signal]) : chore));
}
