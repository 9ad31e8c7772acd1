import type { Note } from '../../engines/chat/planning/plan.ts';
import { hasRole } from '../../engines/household/access.ts';
import { findMember, memberName } from '../../engines/household/lookup.ts';
import { seesPoints, usesPoints } from '../../engines/points/players.ts';
import type { Id } from '../../schema/basics.ts';
import type { WeekSummary } from '../../schema/statistics.ts';
import type { Reader } from '../wording.ts';

const LONGEST_LIST = 12;

export interface Listener extends Reader {
  speaker: Id;
  /** The figures that the message asked for. */
  weeks?: Map<Note, WeekSummary>;
}

export function listed({ language: { t } }: Listener, heading: string, lines: string[]): string {
  const more = lines.length > LONGEST_LIST ? [t('chat.more', { count: lines.length - LONGEST_LIST })] : [];
  return [heading, ...lines.slice(0, LONGEST_LIST).map((item) => t('chat.item', { item })), ...more].join('\n');
}

export function about({ household, speaker }: Listener, member: Id): { whose: string; member: string } {
  return { whose: member === speaker ? 'own' : 'other', member: memberName(household, member) };
}

export function isApprover({ household, speaker }: Listener): boolean {
  return hasRole(findMember(household, speaker), 'approver');
}

/** Whether the listener may hear of this member's points, rewards and goals. */
export function hearsOfPoints({ household, speaker }: Listener, member: Id = speaker): boolean {
  return seesPoints(household, speaker) && usesPoints(household, member);
}
