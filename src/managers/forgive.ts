import { revise } from '../engines/chores/draft.ts';
import { type Forgiveness, forgive, forgivenessOf, readForgiveness } from '../engines/chores/forgive.ts';
import { accept } from '../schema/refusals.ts';
import type { Handlers, Reactions } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function forgiveDays(work: UnitOfWork, forgiveness: Forgiveness): void {
  work.emit(forgiveness);
  for (const chore of work.household.chores.filter(({ id }) => forgiveness.chores?.includes(id) ?? true)) {
    // A chore with nothing to forgive has seen no command, so a revocation can still bring its round back.
    const isAffected = revise(chore, work.context, (draft) => forgive(draft, forgiveness)).chore !== chore;
    if (isAffected) work.changeChore(chore, (draft) => forgive(draft, forgiveness));
  }
}

export const forgiveCommands: Handlers<'forgive'> = {
  forgive: {
    role: 'approver',
    decide: (work, args) => {
      const read = readForgiveness(work.household, work.now, args);
      if (!read.ok) return read;
      forgiveDays(work, read.result);
      return accept({ member: read.result.member ?? undefined });
    },
  },
};

export const forgiveReactions: Reactions = {
  pause_backdated(work, pause): void {
    const forgiveness = forgivenessOf(work.household, work.now, { ...pause, until: pause.until.at });
    if (forgiveness.first_day <= forgiveness.last_day) forgiveDays(work, forgiveness);
  },
};
