// The messages that follow from how a share stands, rather than from something that happened.

import type { Due, Id, Instant } from '../../schema/basics.ts';
import type { AboutShare } from '../../schema/messages.ts';
import type { Chore, Household } from '../../schema/records.ts';
import type { MessageKind } from '../../schema/settings.ts';
import { absencesKey } from '../chores/availability.ts';
import { contextOf, type Situation } from '../chores/draft.ts';
import { perChore } from '../chores/per-chore.ts';
import { dueWindowStart } from '../chores/schedule.ts';
import { isOptional, openShares, responsibleFor } from '../chores/words.ts';
import { hasRole } from '../household/access.ts';
import { choreWithId, currentMembers } from '../household/lookup.ts';
import { beforeDue, stepsSince } from '../time/duration.ts';

export interface OpenShare {
  about: AboutShare;
  overdue: boolean;
  /** How many of the chore's `nag_every` have passed since it fell due, and when the next will have. */
  nags: { count: number; next: Instant } | undefined;
  /** From when each holds, until the due time. */
  reminder: Instant | undefined;
  due_window: Instant | undefined;
}

/** Of all this, only nags move with time. */
const sharesByChore = perChore<OpenShare[]>(({ settings }) => settings.nag_every !== null);

export function openSharesOf(household: Household, now: Instant): OpenShare[] {
  const context = contextOf(household, now);
  const all: OpenShare[] = [];
  for (const shares of sharesByChore(household, [absencesKey(context)], (chore) => openSharesIn({ chore, context })))
    for (const share of shares) all.push(share);
  return all;
}

function openSharesIn(situation: Situation): OpenShare[] {
  const { chore, context } = situation;
  return chore.rounds.flatMap((round) =>
    (isOptional(chore, round) ? [] : openShares(situation, round)).map((share): OpenShare => {
      const { number, due } = round;
      const [{ owner, overdue }, responsible] = [share, responsibleFor(share)];
      const about = { chore: chore.id, chore_name: chore.settings.name, round: number, due, owner, responsible };
      const nags = overdue ? nagsOf(chore, context.zone, due, context.now) : undefined;
      const { reminder, due_window } = warningTimes(chore, context.zone, due);
      return { about, overdue, nags, reminder, due_window };
    }),
  );
}

function nagsOf({ settings }: Chore, zone: string, due: Due | null, now: Instant): OpenShare['nags'] {
  return due && settings.nag_every ? stepsSince(zone, due.at, settings.nag_every, now) : undefined;
}

function warningTimes({ settings }: Chore, zone: string, due: Due | null): Pick<OpenShare, 'reminder' | 'due_window'> {
  const ifBeforeDue = (at: Instant): Instant | undefined => (due && at < due.at ? at : undefined);
  return {
    reminder: due && settings.remind_before ? ifBeforeDue(beforeDue(zone, due, settings.remind_before)) : undefined,
    due_window: due && settings.announce_window ? ifBeforeDue(dueWindowStart(settings, zone, due)) : undefined,
  };
}

export interface Notice {
  kind: MessageKind;
  member: Id;
  share: AboutShare;
  /** Above 0, it is said again for that many times. */
  nag?: number;
}

/** Each is raised at most once for a member, share, round and due time. */
export function noticeKey({ kind, member, share }: Notice): string {
  return `${share.chore}:${share.round} ${share.owner} ${share.due?.at} ${kind} ${member}`;
}

/** Forgets what was said about rounds that are over and cannot come back. */
export function stillRelevant({ chores }: Household, keys: string[]): string[] {
  return keys.filter((key) => {
    const end = key.indexOf(' ');
    const colon = key.lastIndexOf(':', end);
    const chore = choreWithId(chores, key.slice(0, colon));
    if (!chore) return false;
    const round = Number(key.slice(colon + 1, end));
    const isIn = ({ rounds }: Pick<Chore, 'rounds'>): boolean => rounds.some(({ number }) => number === round);
    return isIn(chore) || chore.reopenable?.round.number === round || chore.deeds?.some(isIn);
  });
}

const WARNINGS = ['reminder', 'due_window'] as const;

/** Everything that holds at this instant, by its key. */
export function noticesAt(household: Household, shares: OpenShare[], now: Instant): Map<string, Notice> {
  const watchers = currentMembers(household).filter(
    (member) => member.messaging.others_overdue && hasRole(member, 'approver'),
  );
  const notices = new Map<string, Notice>();
  const add = (notice: Notice): unknown => notices.set(noticeKey(notice), notice);
  for (const open of shares) {
    const { about: share } = open;
    if (open.overdue) {
      const nag = open.nags?.count;
      add({ kind: 'overdue', member: share.responsible, share, nag });
      for (const { id: member } of watchers) add({ kind: 'overdue', member, share, nag });
    } else if ((open.reminder ?? open.due_window) !== undefined && share.due !== null && now < share.due.at) {
      for (const kind of WARNINGS) {
        if (now >= (open[kind] ?? Number.POSITIVE_INFINITY)) add({ kind, member: share.responsible, share });
      }
    }
  }
  return notices;
}
