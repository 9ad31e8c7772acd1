import { mayActFor } from '../../engines/household/access.ts';
import { findChore } from '../../engines/household/lookup.ts';
import type { CommandOf, CommandType, Receipt } from '../../schema/commands.ts';
import type { Chore, Household, Member } from '../../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../../schema/refusals.ts';
import type { Role } from '../../schema/settings.ts';
import type { HistoryEntry, Signal, SignalOf, SignalType } from '../../schema/signals.ts';
import type { Store } from '../../store/tables.ts';
import type { UnitOfWork } from './unit-of-work.ts';

export interface Handler<Type extends CommandType> {
  /** The least role that may send it. */
  role: Role;
  /** The code under which a malformed argument is refused; `invalid_request` unless given. */
  invalid?: 'invalid_chore' | 'invalid_settings';
  /** A refusal changes nothing, but may be worth a line in history. */
  noteRefusal?(household: Household, args: CommandOf<Type>, refusal: Refusal): Signal | undefined;
  /** Everyday commands decide at once, on the live state. Only a rare one asks the store. */
  decide(work: UnitOfWork, args: CommandOf<Type>, store: Store): Answer<Receipt> | Promise<Answer<Receipt>>;
}

export type Handlers<Types extends CommandType> = { [Type in Types]: Handler<Type> };

/** A reaction cannot refuse. */
export type Reactions = {
  [Type in SignalType]?: (work: UnitOfWork, signal: SignalOf<Type>, entry: HistoryEntry) => void;
};

export function unless(refusal: Refusal | undefined, receipt: Receipt): Answer<Receipt> {
  return refusal ? refuse(refusal) : accept(receipt);
}

export function withChore<Result>(
  work: UnitOfWork,
  ref: string,
  act: (chore: Chore) => Result,
): Result | Answer<never> {
  const chore = findChore(work.household, ref);
  return chore ? act(chore) : refuse({ code: 'unknown_chore', name: ref });
}

export type MemberFinder = (household: Household, ref: string) => Member | undefined;

export function withMember<Result>(
  work: UnitOfWork,
  find: MemberFinder,
  ref: string,
  act: (member: Member) => Result,
): Result | Answer<never> {
  const member = find(work.household, ref);
  return member ? act(member) : refuse({ code: 'unknown_member', name: ref });
}

/** For what members do for themselves, and approvers for anyone. */
export function onBehalfOf<Result>(
  work: UnitOfWork,
  find: MemberFinder,
  ref: string,
  act: (member: Member) => Result,
): Result | Answer<never> {
  return withMember(work, find, ref, (member) =>
    mayActFor(work.household, work.actor, member.id) ? act(member) : refuse({ code: 'not_yourself' }),
  );
}

/** The operator is let through with points off, so that a file's rewards and goals are there when they are switched on. */
export function whilePointsOn<Type extends CommandType>(decide: Handler<Type>['decide']): Handler<Type> {
  return {
    role: 'approver',
    invalid: 'invalid_settings',
    decide: (work, args, store) =>
      work.household.settings.points || work.actor === null
        ? decide(work, args, store)
        : refuse({ code: 'points_off' }),
  };
}
