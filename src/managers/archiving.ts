import { archive, bringBack } from '../engines/chores/archiving.ts';
import { findChore } from '../engines/household/lookup.ts';
import type { Reactions } from './work/manager.ts';

export const archivingReactions: Reactions = {
  chore_edited(work, signal): void {
    const chore = signal.changed.includes('archived') && findChore(work.household, signal.chore);
    if (chore) work.changeChore(chore, chore.settings.archived ? archive : bringBack);
  },
};
