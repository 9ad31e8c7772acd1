import { dequal } from 'dequal/lite';
import { doersOf } from '../engines/chores/anyone.ts';
import { aboutChore } from '../engines/chores/draft.ts';
import { editChore, moveToZone, rewindChore, withoutMember } from '../engines/chores/edit.ts';
import { beginFirstRounds, emptyChore } from '../engines/chores/rounds.ts';
import { validSettings, withFollower } from '../engines/chores/settings.ts';
import { isWaiting } from '../engines/chores/words.ts';
import { forbidding } from '../engines/home/gate.ts';
import { LIMITS } from '../schema/basics.ts';
import type { Receipt } from '../schema/commands.ts';
import { limitReached } from '../schema/limits.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { type Handlers, type Reactions, withChore } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

export const choreCommands: Handlers<'add_chore' | 'edit' | 'remove_chore'> = {
  add_chore: {
    role: 'approver',
    invalid: 'invalid_chore',
    decide(work, args): Answer<Receipt> {
      const { household } = work;
      if (household.chores.length >= LIMITS.chores) return refuse(limitReached('chores'));
      const settings = validSettings(household, work.now, args);
      if (!settings.ok) return settings;
      const forbidden = forbidding(household, args.call);
      if (forbidden) return refuse(forbidden);

      const chore = emptyChore(work.newId(), settings.result);
      work.change({ chores: [...household.chores, chore] });
      work.emit({ type: 'chore_added', ...aboutChore(chore) });
      work.changeChore(chore, beginFirstRounds);
      return accept({ chore: chore.id });
    },
  },
  edit: {
    role: 'approver',
    invalid: 'invalid_chore',
    decide: (work, { chore: ref, ...changes }) =>
      withChore(work, ref, (chore) => {
        const settings = validSettings(work.household, work.now, changes, chore);
        if (!settings.ok) return settings;
        const forbidden = forbidding(work.household, changes.call);
        if (forbidden) return refuse(forbidden);
        work.changeChore(chore, (draft) => editChore(draft, settings.result));
        return accept({ chore: chore.id });
      }),
  },
  remove_chore: {
    role: 'approver',
    decide: (work, args) =>
      withChore(work, args.chore, (chore) => {
        if (chore.claims.some(isWaiting)) return refuse({ code: 'claims_waiting' });
        work.change({ chores: work.household.chores.filter(({ id }) => id !== chore.id) });
        work.retired.push(...chore.claims);
        work.emit({ type: 'chore_removed', ...aboutChore(chore) });
        return accept({ chore: chore.id });
      }),
  },
};

/** Keeps the chores that are for anyone up with who does chores. */
function assignAnyone(work: UnitOfWork): void {
  for (const chore of work.household.chores.filter(({ settings }) => settings.anyone)) {
    const assignees = doersOf(work.household, chore.settings.assignees);
    if (dequal(assignees, chore.settings.assignees)) continue;
    work.changeChore(chore, (draft) => editChore(draft, { ...chore.settings, assignees }));
  }
}

export const choreReactions: Reactions = {
  member_removed(work, { member }): void {
    for (const chore of work.household.chores) {
      const { assignees, schedules, cover } = chore.settings;
      if (!assignees.includes(member) && !schedules?.[member] && cover !== member) continue;
      work.changeChore(chore, (draft) => editChore(draft, withoutMember(chore.settings, member)));
    }
    assignAnyone(work);
  },
  member_added: assignAnyone,
  member_edited: assignAnyone,
  household_configured: assignAnyone,
  chore_added: assignAnyone,
  chore_edited: assignAnyone,
  chore_removed(work, signal): void {
    for (const chore of work.household.chores.filter(({ settings }) => settings.then === signal.chore)) {
      work.changeChore(chore, (draft) => editChore(draft, { ...chore.settings, ...withFollower(null) }));
    }
    assignAnyone(work);
  },
  time_zone_changed(work, { from }): void {
    for (const chore of work.household.chores) work.changeChore(chore, (draft) => moveToZone(draft, from));
  },
  clock_rewound(work): void {
    for (const chore of work.household.chores) work.changeChore(chore, rewindChore);
  },
};
