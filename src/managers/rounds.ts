import type { Draft } from '../engines/chores/draft.ts';
import { lower, raise, resetRound, setDue, setTurn, skipRound } from '../engines/chores/round-commands.ts';
import { openShares } from '../engines/chores/words.ts';
import { findChore, findMember } from '../engines/household/lookup.ts';
import { afterInstant } from '../engines/time/duration.ts';
import { readDue } from '../engines/time/local-time.ts';
import type { Id } from '../schema/basics.ts';
import type { CommandOf, Receipt } from '../schema/commands.ts';
import type { Round } from '../schema/records.ts';
import { type Answer, type Refusal, refuse } from '../schema/refusals.ts';
import { type Handlers, type Reactions, unless, withChore, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** On an `independent` chore, `member` means that member's round, and no `member` all of them. */
function onRounds(
  work: UnitOfWork,
  args: CommandOf<'reset'>,
  rule: (draft: Draft, rounds: Round[]) => Refusal | undefined,
): Answer<Receipt> {
  return withChore(work, args.chore, (chore) => {
    const member = args.member === undefined ? undefined : findMember(work.household, args.member)?.id;
    if (args.member !== undefined && !member) return refuse({ code: 'unknown_member', name: args.member });

    if (chore.settings.archived) return refuse({ code: 'chore_archived' });
    const refusal = work.changeChore(chore, (draft): Refusal | undefined => {
      const rounds = draft.chore.rounds.filter((round) => !member || round.member === null || round.member === member);
      if (member && rounds.length === 0) return { code: 'not_assigned', member };
      if (args.round !== undefined && !rounds.some(({ number }) => number === args.round))
        return { code: 'stale_round' };
      return rule(draft, rounds);
    });
    return unless(refusal, { chore: chore.id, member });
  });
}

export const roundCommands: Handlers<'skip' | 'reset' | 'set_due' | 'set_turn'> = {
  skip: {
    role: 'approver',
    decide: (work, args) =>
      onRounds(work, args, (draft, rounds) => {
        for (const round of rounds) skipRound(draft, round, args.mark_as_missed ?? false);
        return undefined;
      }),
  },
  reset: {
    role: 'approver',
    decide: (work, args) =>
      onRounds(work, args, (draft, rounds) => {
        for (const round of rounds) resetRound(draft, round);
        return undefined;
      }),
  },
  set_due: {
    role: 'approver',
    invalid: 'invalid_chore',
    decide: (work, args) =>
      onRounds(work, args, (draft, rounds) =>
        setDue(draft, rounds, args.due === null ? null : readDue(draft.context.zone, args.due)),
      ),
  },
  set_turn: {
    role: 'approver',
    decide: (work, args) =>
      withChore(work, args.chore, (chore) =>
        withMember(work, findMember, args.member, ({ id: member }) =>
          unless(
            work.changeChore(chore, (draft) => setTurn(draft, member)),
            { chore: chore.id, member },
          ),
        ),
      ),
  },
};

function lowerFollower(work: UnitOfWork, { claim }: { claim: Id }): void {
  for (const chore of work.household.chores) {
    if (chore.rounds.some(({ raised_by }) => raised_by === claim))
      work.changeChore(chore, (draft) => lower(draft, claim));
  }
}

export const roundReactions: Reactions = {
  // Wet washing does not wait for an approver.
  claim_made(work, { chore: id, round: number, claim }): void {
    const chore = work.household.chores.find((other) => other.id === id);
    const next = chore?.settings.then ? findChore(work.household, chore.settings.then) : undefined;
    const round = chore?.rounds.find((other) => other.number === number);
    if (!chore || !next || (round && openShares({ chore, context: work.context }, round).length > 0)) return;
    const at = afterInstant(work.household.settings.time_zone, work.now, chore.settings.then_within);
    work.changeChore(next, (draft) => raise(draft, { at, date_only: false }, claim));
  },
  claim_withdrawn: lowerFollower,
  claim_disapproved: lowerFollower,
  claim_revoked: lowerFollower,
  cycle_finished(work, { raises, within }): void {
    const chore = raises === null ? undefined : findChore(work.household, raises);
    const at = afterInstant(work.household.settings.time_zone, work.now, within);
    if (chore) work.changeChore(chore, (draft) => raise(draft, { at, date_only: false }));
  },
};
