// The messages that follow from how a share stands, rather than from something that happened.
import type { Due, Id, Instant } from '../../schema/basics.ts';
import type { AboutShare } from '../../schema/messages.ts';
import type { Chore, Household } from '../../schema/records.ts';
import type { MessageKind } from '../../schema/settings.ts';
import { contextOf } from '../chores/draft.ts';
import { dueWindowStart } from '../chores/schedule.ts';
import { isOptional, openShares, responsibleFor } from '../chores/words.ts';
import { hasRole } from '../household/access.ts';
import { currentMembers } from '../household/lookup.ts';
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

export function openSharesOf(household: Household, now: Instant): OpenShare[] {
  const context = contextOf(household, now);
  return household.chores.flatMap((chore) =>
    chore.rounds.flatMap((round) =>
      (isOptional(chore, round) ? [] : openShares({ chore, context }, round)).map((share) => {
        const where = { chore: chore.id, chore_name: chore.settings.name, round: round.number, due: round.due };
        const about = { ...where, owner: share.owner, responsible: responsibleFor(share) };
        const nags = share.overdue ? nagsOf(chore, context.zone, round.due, now) : undefined;
        return { about, overdue: share.overdue, nags, ...warningTimes(chore, context.zone, round.due) };
      }),
    ),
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
  return `${roundKey(share.chore, share.round)} ${share.owner} ${share.due?.at} ${kind} ${member}`;
}

function roundKey(chore: Id, round: number): string {
  return `${chore}:${round}`;
}

/** Forgets what was said about rounds that are over and cannot come back. */
export function stillRelevant({ chores }: Household, keys: string[]): string[] {
  if (keys.length === 0) return keys;
  const rounds = new Set(
    chores.flatMap(({ id, rounds, reopenable, deeds = [] }) =>
      [...rounds, ...(reopenable ? [reopenable.round] : []), ...deeds.flatMap((deed) => deed.rounds)].map(
        ({ number }) => roundKey(id, number),
      ),
    ),
  );
  return keys.filter((key) => rounds.has(key.slice(0, key.indexOf(' '))));
}

/** Everything that holds at this instant, by its key. */
export function noticesAt(household: Household, shares: OpenShare[], now: Instant): Map<string, Notice> {
  const watchers = currentMembers(household).filter(
    (member) => member.messaging.others_overdue && hasRole(member, 'approver'),
  );
  const notices = shares.flatMap((open): Notice[] => {
    const { about: share } = open;
    if (open.overdue) {
      const members = new Set([share.responsible, ...watchers.map(({ id }) => id)]);
      return [...members].map((member) => ({ kind: 'overdue', member, share, nag: open.nags?.count }));
    }
    const isAhead = share.due !== null && now < share.due.at;
    const kinds = (['reminder', 'due_window'] as const).filter(
      (kind) => isAhead && now >= (open[kind] ?? Number.POSITIVE_INFINITY),
    );
    return kinds.map((kind) => ({ kind, member: share.responsible, share }));
  });
  return new Map(notices.map((notice) => [noticeKey(notice), notice]));
}
