// What a message comes to, before any of it is done.
import type { Id, Instant } from '../../../schema/basics.ts';
import type { Conversation, Deed, Question } from '../../../schema/conversation.ts';
import type { Household, Member } from '../../../schema/records.ts';
import type { Refusal } from '../../../schema/refusals.ts';
import { hasRole } from '../../household/access.ts';
import { MINUTE } from '../../time/zone.ts';
import type { EnquiryIntent } from '../vocabulary.ts';

/** As many as a person can answer by number. */
export const MOST_CHOICES = 8;
/** A second "done" within this time is more likely a repetition than more work. */
export const REPETITION = 30 * MINUTE;

export interface Scene {
  household: Household;
  speaker: Member;
  conversation: Conversation;
  now: Instant;
  /** Before `now` only for a message that was held up. */
  said_at: Instant;
  /** The speaker's last interruption. It is looked up only while a call is held. */
  told?: Told;
}

export interface Told {
  at: Instant;
  /** Of the held calls that it asked about. */
  questions: number[];
  /** It said nothing else. */
  alone: boolean;
  /** Its channel took it, or the inbox is the speaker's only one. */
  arrived: boolean;
}

export interface Enquiry {
  note: EnquiryIntent;
  member?: Id;
  /** The rewards that were asked about, if not all. */
  rewards?: Id[];
  /** The goals that were asked about, if not all. */
  goals?: Id[];
  /** The chores that were asked about. */
  chores?: Id[];
  /** Last week, and not this one. */
  last?: boolean;
  /** The whole household's week, or balances. */
  everyone?: boolean;
}

/** Something to tell the speaker that changes nothing. */
export type Note =
  | { note: 'refused'; refusal: Refusal; chore?: Id }
  | Enquiry
  | { note: 'not_yours' | 'nothing_waiting' | 'not_claimed' | 'not_taken' | 'untouched' | 'approved_since'; chore: Id }
  | { note: 'not_away' | 'not_expected' | 'not_saving' | 'nothing_to_pay'; member: Id }
  | {
      note:
        | 'not_in_use'
        | 'no_request'
        | 'bad_amount'
        | 'name_member'
        | 'no_presets'
        | 'no_call'
        | 'name_time'
        | 'not_understood'
        | 'unclear'
        | 'acknowledged'
        | 'dropped'
        | 'lapsed'
        | 'too_late'
        | 'too_many'
        | 'name_chore'
        | 'nothing_open'
        | 'none_waiting'
        | 'none_taken'
        | 'not_focusing'
        | 'nothing_to_undo'
        | 'cannot_undo';
    };

export interface Plan {
  deeds: Deed[];
  questions: Question[];
  notes: Note[];
  /** Its deeds take back an earlier message. */
  undoes?: boolean;
}

export const NO_PLAN: Plan = { deeds: [], questions: [], notes: [] };

export function doing(...deeds: Deed[]): Plan {
  return { ...NO_PLAN, deeds };
}

export function noting(...notes: Note[]): Plan {
  return { ...NO_PLAN, notes };
}

export function asking(kind: Question['kind'], ...deeds: Deed[]): Plan {
  return { ...NO_PLAN, questions: [{ kind, deeds }] };
}

export function together(plans: Plan[]): Plan {
  return {
    deeds: plans.flatMap(({ deeds }) => deeds),
    questions: plans.flatMap(({ questions }) => questions),
    notes: plans.flatMap(({ notes }) => notes),
    undoes: plans.some(({ undoes }) => undoes),
  };
}

/** Asks first about whatever the plan would have done. */
export function onlyIfConfirmed(plan: Plan): Plan {
  return plan.deeds.length === 0 ? plan : together([asking('confirm', ...plan.deeds), { ...plan, deeds: [] }]);
}

export interface Option {
  deed: Deed;
  rank: number;
  sure: boolean;
}

export function best<Ranked extends { rank: number }>(options: Ranked[]): Ranked[] {
  const rank = options.reduce((highest, option) => Math.max(highest, option.rank), 0);
  return options.filter((option) => option.rank === rank);
}

/** Does the one option that fits best, and asks if there are several. */
export function oneOf(options: Option[], otherwise: Plan): Plan {
  const fitting = best(options);
  const [first] = fitting;
  if (!first) return otherwise;
  if (fitting.length > MOST_CHOICES) return noting({ note: 'too_many' });
  if (fitting.length > 1) return asking('choose', ...fitting.map(({ deed }) => deed));
  return first.sure ? doing(first.deed) : asking('confirm', first.deed);
}

export function isEmpty({ deeds, questions }: Plan): boolean {
  return deeds.length + questions.length === 0;
}

/** For words that can be read two ways: whichever comes to something, and a question if both do. */
export function eitherOf(first: Plan, second: Plan): Plan {
  if (isEmpty(first) || isEmpty(second)) return isEmpty(second) ? first : second;
  const deeds = [first, second].flatMap((plan) => [...plan.deeds, ...plan.questions.flatMap((one) => one.deeds)]);
  return oneOf(
    deeds.map((deed) => ({ deed, rank: 0, sure: false })),
    first,
  );
}

export function isApprover({ speaker }: Scene): boolean {
  return hasRole(speaker, 'approver');
}

export const NOT_APPROVER: Plan = noting({ note: 'refused', refusal: { code: 'not_approver' } });
