import { hasRole } from '../../engines/household/access.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import { partForDue } from '../../engines/time/parts-of-day.ts';
import type { Member } from '../../schema/records.ts';
import { PartOfDay } from '../../schema/settings.ts';
import type { ChoreView, ShareView } from '../../schema/views.ts';
import type { TabletSettings, WallJob } from '../../schema/wall.ts';
import type { Reader } from '../wording.ts';

/** Nothing, for a share that asks nothing of its member just now: every tile can be tapped, or has been. */
function stateOf({ household, now }: Reader, chore: ChoreView, share: ShareView): WallJob['state'] | undefined {
  const zone = household.settings.time_zone;
  const today = writeDate(zone, now);
  if (share.today && share.stored_state === 'claimed') return 'waiting';
  if (share.today && share.state === 'approved') return 'done';

  // A round that closes on approval has made way for the next, but today's work should stay ticked.
  const { last_completed, open, due, taken_by } = share;
  const wasDoneToday = !taken_by && last_completed !== null && writeDate(zone, Date.parse(last_completed)) === today;
  const canTap = share.today && open && (taken_by ? share.taker_can_claim : share.can_claim);
  // Unless more is wanted: a second go, this evening's round, or tomorrow morning's bag once its window has opened.
  const isDueToday = open && due !== null && due.slice(0, 10) <= today;
  const comesAgain = due === null ? chore.times > 1 : isDueToday || chore.claims_from.length > 0;
  const isWantedAgain = canTap ? comesAgain : isDueToday && share.times_done === 0;
  if (wasDoneToday && !isWantedAgain) return 'done';

  if (!canTap) return undefined;
  return share.state === 'overdue' ? 'late' : 'todo';
}

/** Whoever got to a first-come chore before this share's owner, today. */
function rivalOf(reader: Reader, chore: ChoreView, share: ShareView): string | null {
  if (chore.criteria !== 'shared_first' || share.state !== 'completed_by_other') return null;
  return chore.shares.some((other) => stateOf(reader, chore, other) !== undefined) ? share.claimed_by : null;
}

const UNNUMBERED = 1000;

export function jobsOf(reader: Reader, chores: ChoreView[], member: Member, tablet: TabletSettings): WallJob[] {
  const isChecked = reader.household.settings.approvals && !hasRole(member, 'approver');
  const today = writeDate(reader.household.settings.time_zone, reader.now);
  const placed = chores.flatMap((chore) =>
    chore.shares.flatMap((share) => {
      if ((share.taken_by ?? share.member) !== member.id) return [];
      const done_by = rivalOf(reader, chore, share);
      const state = done_by ? 'done' : stateOf(reader, chore, share);
      if (!state) return [];
      // Tomorrow morning's bins are this evening's job.
      const opens = (share.due ?? '').slice(0, 10) > today && !chore.due_day_only ? chore.claims_from[0] : undefined;
      const time = opens ?? (share.due ?? chore.due)?.slice(11, 16);
      const job: WallJob = {
        chore: chore.id,
        owner: share.member,
        round: share.round,
        name: chore.name,
        picture: chore.picture,
        part: chore.part_of_day ?? partForDue(time, tablet),
        extra: chore.anyone && share.due === null && !share.sent_back,
        steps: chore.checklist.map(({ id, text }) => ({ id, text, ticked: share.ticked.includes(id) })),
        photo_proof: chore.photo_proof,
        state,
        checked: isChecked && !chore.auto_approve,
        done_by,
        sent_back: share.sent_back && { by: share.sent_back.by, note: share.sent_back.note },
      };
      return [{ job, step: chore.routine_order ?? UNNUMBERED, time: time || '24:00' }];
    }),
  );
  const rank = ({ part }: WallJob): number => PartOfDay.options.indexOf(part);
  // Ties keep the order in which the chores were added.
  placed.sort((a, b) => rank(a.job) - rank(b.job) || a.step - b.step || a.time.localeCompare(b.time));
  return placed.map(({ job }) => job);
}
