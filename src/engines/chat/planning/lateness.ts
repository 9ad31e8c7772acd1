import type { Step } from '../../../schema/conversation.ts';
import { findChore, findMember } from '../../household/lookup.ts';
import type { Scene } from './plan.ts';

/** Some channels give the time of sending only to the second. */
const ROUNDING = 1000;

/** Whether a held-up message would land on a round, claim, request or call that did not exist when it was sent. */
export function isOutdated({ household, conversation, said_at }: Scene, { type, args }: Step): boolean {
  const isLater = (at: number | undefined): boolean => at !== undefined && at >= said_at + ROUNDING;
  if ('request' in args) {
    const isOwn = conversation.undoable?.steps.some(
      (step) => 'request' in step.args && step.args.request === args.request,
    );
    return isLater(
      isOwn ? conversation.undoable?.said_at : household.shop.requests.find(({ id }) => id === args.request)?.at,
    );
  }
  if (type === 'confirm' || type === 'decline')
    return isLater(
      household.home.held.find((call) => call.number === args.call || call.question === args.question)?.at,
    );
  if (!('chore' in args))
    return (
      (type === 'decline_pause' || type === 'grant_pause') &&
      isLater(findMember(household, args.member)?.pause_request?.at)
    );
  const chore = findChore(household, args.chore);
  if ('round' in args) return isLater(chore?.rounds.find(({ number }) => number === args.round)?.began_at);
  if (!('claim' in args)) return false;

  // A held-up "done" makes its claim late, and the held-up "undo" behind it still means that claim.
  const last = conversation.undoable;
  const isOwn = last?.steps.some((step) => 'claim' in step.args && step.args.claim === args.claim);
  return isLater(isOwn ? last?.said_at : chore?.claims.find(({ id }) => id === args.claim)?.made_at);
}
