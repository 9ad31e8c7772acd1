// What an approver says about claims and rounds.
import type { Step } from '../../../schema/conversation.ts';
import type { Chore, Claim, Round } from '../../../schema/records.ts';
import { contextOf } from '../../chores/draft.ts';
import { isApproved, isWaiting, openShares } from '../../chores/words.ts';
import { midnightAfter } from '../../time/zone.ts';
import {
  best,
  doing,
  isApprover,
  NOT_APPROVER,
  noting,
  type Option,
  oneOf,
  type Plan,
  REPETITION,
  type Scene,
  together,
} from './plan.ts';
import type { Request, Target } from './request.ts';

type Verdict = 'approve' | 'disapprove' | 'revoke';

export function verdictOn(type: Verdict, { chore, member, id: claim }: Claim, reason?: string, points?: number): Step {
  const args = { chore, member, claim };
  if (type === 'disapprove') return { type, args: { ...args, note: reason } };
  return type === 'approve' && points !== undefined ? { type, args: { ...args, points } } : { type, args };
}

function claimsFor(
  { chores, owner }: Target,
  fits: (claim: Claim) => boolean,
): (Omit<Option, 'deed'> & { claim: Claim })[] {
  return chores
    .flatMap(({ chore, rank, sure }) => chore.claims.filter(fits).map((claim) => ({ claim, rank, sure })))
    .filter(({ claim }) => !owner || claim.member === owner || claim.owner === owner)
    .sort((a, b) => a.claim.made_at - b.claim.made_at);
}

function nothingFor({ named, chores }: Target): Plan {
  const chore = best(chores)[0]?.chore.id;
  return noting(named && chore ? { note: 'nothing_waiting', chore } : { note: 'none_waiting' });
}

export function planVerdict(scene: Scene, request: Request, type: Verdict, points?: number): Plan {
  if (!isApprover(scene)) return NOT_APPROVER;
  const deedFor = (claim: Claim): Step[] => [verdictOn(type, claim, request.reason, points)];
  if (request.is('except')) {
    const excepted = request.targets.filter(({ named }) => named);
    const spared = new Set(excepted.flatMap((target) => claimsFor(target, isWaiting).map(({ claim }) => claim)));
    const rest = scene.household.chores.flatMap(({ claims }) =>
      claims.filter((claim) => isWaiting(claim) && !spared.has(claim)),
    );
    const theirs = rest.filter(({ member }) => request.members.length === 0 || request.members.includes(member));
    return theirs.length > 0 ? doing(...theirs.map(deedFor)) : noting({ note: 'none_waiting' });
  }
  return together(
    request.targets.map((target) => {
      const found = claimsFor(target, type === 'revoke' ? isApproved : isWaiting);
      if (request.is('all') && found.length > 0) return doing(...best(found).map(({ claim }) => deedFor(claim)));
      // As with the command, a member's oldest claim on a chore comes first.
      const oldest = found.filter(
        (one) =>
          found.find(({ claim }) => claim.chore === one.claim.chore && claim.member === one.claim.member) === one,
      );
      const isNamedOutright = target.chores.some(({ sure }) => sure);
      const options = oldest
        .filter(({ sure }) => sure || !isNamedOutright)
        .map(({ claim, rank, sure }) => ({ deed: deedFor(claim), rank, sure }));
      return oneOf(options, type === 'revoke' ? noting({ note: 'cannot_undo' }) : nothingFor(target));
    }),
  );
}

/** A round that has only just replaced another, and is not due today. */
function followsClosely({ household, now }: Scene, chore: Chore, { number, began_at, due }: Round): boolean {
  const isFirst = number <= chore.rounds.length;
  return !isFirst && now - began_at < REPETITION && (due?.at ?? now) > midnightAfter(household.settings.time_zone, now);
}

export function planSkip(scene: Scene, request: Request): Plan {
  if (!isApprover(scene)) return NOT_APPROVER;
  const context = contextOf(scene.household, scene.now);
  return together(
    request.targets.map(({ chores, owner, named }) => {
      if (!named) return noting({ note: 'name_chore' });
      const theirs = chores.filter(({ chore }) => !owner || chore.settings.assignees.includes(owner));
      const options = best(theirs).flatMap(({ chore, rank, sure }): Option[] => {
        const rounds = chore.rounds.filter(({ member }) => !owner || member === null || member === owner);
        const open = rounds.filter((round) => openShares({ chore, context }, round).length > 0);
        const deed = (open.length > 0 ? open : rounds).map(
          ({ member, number }): Step => ({
            type: 'skip',
            args: { chore: chore.id, member: member ?? undefined, round: number },
          }),
        );
        // Nothing undoes a skip, so one that goes further than was said, or repeats the last, is asked about.
        const isWider = owner !== undefined && chore.settings.criteria === 'shared';
        const isRepeated = open.some((round) => followsClosely(scene, chore, round));
        return deed.length > 0 ? [{ deed, rank, sure: sure && open.length > 0 && !isWider && !isRepeated }] : [];
      });
      const chore = best(chores)[0]?.chore.id;
      return oneOf(
        options,
        noting(
          owner ? { note: 'refused', refusal: { code: 'not_assigned', member: owner }, chore } : { note: 'name_chore' },
        ),
      );
    }),
  );
}
