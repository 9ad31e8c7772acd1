import type { Instant } from '../../../schema/basics.ts';
import type { CommandOf, Receipt } from '../../../schema/commands.ts';
import type { Step } from '../../../schema/conversation.ts';
import type { Claim, Household } from '../../../schema/records.ts';
import { waitingClaimsBy } from '../../chores/claims.ts';
import { deedToTakeBack } from '../../chores/take-back.ts';
import { isApproved, placeOf } from '../../chores/words.ts';
import { hasRole } from '../../household/access.ts';
import { findChore, findMember } from '../../household/lookup.ts';
import { termsOf } from '../../takeovers/offer.ts';
import { writeInstant } from '../../time/local-time.ts';
import { DAY } from '../../time/zone.ts';
import { best, doing, isApprover, noting, oneOf, type Plan, type Scene, together } from './plan.ts';
import type { Request, Target } from './request.ts';
import { answerTo } from './rewards.ts';

const UNDOABLE_FOR = DAY;

function isStillWaiting(
  household: Household,
  { chore, member, claim }: { chore: string; member: string; claim?: string },
): boolean {
  const found = findChore(household, chore);
  return found !== undefined && waitingClaimsBy(found, member, claim).length > 0;
}

function canTakeBack({ household, speaker, now }: Scene, { chore, member, claim }: CommandOf<'revoke'>): boolean {
  const found = findChore(household, chore);
  return found !== undefined && deedToTakeBack(household, found, now, { by: speaker.id, member, claim }).ok;
}

/** The step that takes back one that has just been done, if the speaker may send one. `scene` is from before it. */
export function reverseOf(scene: Scene, after: Household, { type, args }: Step, receipt: Receipt): Step | undefined {
  const { household: before, speaker, now } = scene;
  const written = (at: Instant | null | undefined): string | null =>
    at && at > now ? writeInstant(before.settings.time_zone, at) : null;

  switch (type) {
    case 'claim':
    case 'complete':
    case 'approve': {
      const claim = { chore: args.chore, member: args.member, claim: receipt.claim };
      if (isStillWaiting(after, claim)) return { type: 'undo', args: claim };
      if (canTakeBack({ ...scene, household: after }, claim)) return { type: 'take_back', args: claim };
      return hasRole(speaker, 'approver') ? { type: 'revoke', args: claim } : undefined;
    }
    case 'takeover':
    case 'exchange':
      return { type: 'hand_back', args };
    case 'hand_back': {
      const chore = findChore(after, args.chore);
      const id = chore && placeOf(findChore(before, args.chore) ?? chore, args.from)?.share.taken?.takeover;
      const offer = { member: args.member, owner: args.from, exchange: false };
      const wasExchange = before.takeovers.some((takeover) => takeover.id === id && takeover.exchange);
      const canRetake = chore && args.member === speaker.id && !wasExchange && termsOf(after, chore, now, offer).ok;
      return canRetake ? { type: 'takeover', args } : undefined;
    }
    case 'pause':
    case 'resume': {
      const { member } = args;
      const pause = findMember(before, member)?.pause;
      return pause
        ? { type: 'pause', args: { member, until: written(pause.until) } }
        : { type: 'resume', args: { member } };
    }
    case 'request_pause':
      return { type: 'decline_pause', args: { member: args.member } };
    case 'focus':
      return { type, args: { member: args.member, until: written(findMember(before, args.member)?.focus_until) } };
    case 'expect_back':
      return { type, args: { member: args.member, at: written(before.home.expected[args.member]) } };
    case 'save_for':
      return { type, args: { member: args.member, reward: before.shop.saving[args.member] ?? null } };
    default: {
      const waiting = type === 'redeem' && after.shop.requests.find(({ id }) => id === receipt.request);
      if (waiting) return answerTo(waiting, false);
      const { entry } = receipt;
      return entry && hasRole(speaker, 'approver') ? { type: 'reverse', args: { entry } } : undefined;
    }
  }
}

function withdrawal({ chore, member, id: claim }: Claim): Step {
  return { type: 'undo', args: { chore, member, claim } };
}

/** An approval that came in the meantime, or is too old to take back, can only be revoked, and only by an approver. */
function redo(scene: Scene, step: Step): Plan {
  if (step.type === 'take_back' && !canTakeBack(scene, step.args) && isApprover(scene))
    return doing([{ type: 'revoke', args: step.args }]);
  if (step.type !== 'undo' || isStillWaiting(scene.household, step.args)) return doing([step]);
  const claim = findChore(scene.household, step.args.chore)?.claims.find(({ id }) => id === step.args.claim);
  if (!claim || !isApproved(claim)) return doing([step]);
  return isApprover(scene)
    ? doing([{ type: 'revoke', args: step.args }])
    : noting({ note: 'approved_since', chore: claim.chore });
}

export function undoLast(scene: Scene): Plan {
  const steps = scene.conversation.undoable?.steps ?? [];
  if (steps.length === 0) return noting({ note: 'cannot_undo' });
  return { ...together(steps.map((step) => redo(scene, step))), undoes: true };
}

function undoUnnamed(scene: Scene): Plan {
  const { household, speaker, conversation, now, said_at } = scene;
  const last = conversation.undoable;
  const [newest] = household.chores
    .flatMap((chore) => waitingClaimsBy(chore, speaker.id))
    .sort((a, b) => b.made_at - a.made_at);
  if (last && now - last.at < UNDOABLE_FOR && last.at >= (newest?.made_at ?? 0)) {
    return last.said_at > said_at ? noting({ note: 'too_late' }) : undoLast(scene);
  }
  if (!newest) return noting({ note: 'nothing_to_undo' });
  return oneOf([{ deed: [withdrawal(newest)], rank: 0, sure: now - newest.made_at < UNDOABLE_FOR }], noting());
}

function undoNamed(scene: Scene, { chores, owner }: Target): Plan {
  const { speaker, conversation, now } = scene;
  const last = conversation.undoable;
  const recent = last && now - last.at < UNDOABLE_FOR ? last.steps : [];
  const options = chores.flatMap(({ chore, rank, sure }) => {
    const claim = waitingClaimsBy(chore, speaker.id).findLast((one) => !owner || one.owner === owner);
    const isOnIt = ({ args }: Step): boolean =>
      'chore' in args &&
      args.chore === chore.id &&
      (!owner || args.member === owner || ('from' in args && args.from === owner));
    const reverses = recent.filter((step) => isOnIt(step) && step.type !== 'undo');
    const deed = claim ? [withdrawal(claim)] : reverses.flatMap((step) => redo(scene, step).deeds.flat());
    return deed.length > 0 ? { deed, rank, sure } : [];
  });
  const chore = best(chores)[0]?.chore;
  if (!chore) return noting({ note: 'nothing_to_undo' });
  const isPaid = chore.claims.some((claim) => isApproved(claim) && claim.member === (owner ?? speaker.id));
  return oneOf(options, noting({ note: isPaid ? 'approved_since' : 'not_claimed', chore: chore.id }));
}

export function planUndo(scene: Scene, request: Request): Plan {
  return together(request.targets.map((target) => (target.named ? undoNamed(scene, target) : undoUnnamed(scene))));
}
