import {
  DAYS_KEPT,
  periodAt,
  withoutFuture,
  withoutOld,
  withPastPause,
  withPause,
  withWork,
} from '../engines/fair-shares/workload.ts';
import type { Id } from '../schema/basics.ts';
import type { Workload } from '../schema/fair-shares.ts';
import type { Reactions } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function changeWorkload(work: UnitOfWork, member: Id, change: (workload: Workload) => Workload): void {
  const period = periodAt(work.household.settings.time_zone, work.now, DAYS_KEPT);
  work.changeMember(member, ({ workload }) => ({ workload: withoutOld(change(workload), period) }));
}

export const fairShareReactions: Reactions = {
  claim_approved(work, { member, day, effort }): void {
    changeWorkload(work, member, (workload) => withWork(workload, day, effort));
  },
  claim_revoked(work, { member, day, effort, imported }): void {
    // Work approved before an import was never counted here.
    if (!imported) changeWorkload(work, member, (workload) => withWork(workload, day, -effort));
  },
  member_paused(work, { member, until }): void {
    changeWorkload(work, member, (workload) => withPause(workload, work.now, until?.at ?? null));
  },
  member_resumed(work, { member }): void {
    changeWorkload(work, member, (workload) => withPause(workload, work.now, work.now));
  },
  pause_backdated(work, { member, from, until, chores }): void {
    if (!chores) changeWorkload(work, member, (workload) => withPastPause(workload, from, until.at));
  },
  clock_rewound(work): void {
    const { members, settings } = work.household;
    for (const { id, pause } of members) {
      changeWorkload(work, id, (workload) =>
        withPause(withoutFuture(workload, settings.time_zone, work.now), work.now, pause ? pause.until : work.now),
      );
    }
  },
};
