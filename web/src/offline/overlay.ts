import type { BoardView, ShareView } from '../../../src/schema/views.ts';
import { type Deed, isStep, type Tap } from './tap.ts';

export function isAbout({ op, args }: Deed, share: ShareView): boolean {
  if (args.chore !== share.chore) return false;
  return op === 'approve' ? args.claim === share.claim : args.for === share.member && args.round === share.round;
}

function after(share: ShareView, deed: Deed): ShareView {
  if (!isAbout(deed, share)) return share;
  if (deed.op === 'approve') return { ...share, state: 'approved', stored_state: 'approved', can_approve: false };
  if (isStep(deed)) {
    const { step, done } = deed.args;
    return { ...share, ticked: [...share.ticked.filter((other) => other !== step), ...(done ? [step] : [])] };
  }
  const state = deed.waits ? 'claimed' : 'approved';
  const closed = { open: false, can_claim: false, taker_can_claim: false, can_be_taken: false, sent_back: null };
  return { ...share, ...closed, state, stored_state: state, today: true, claim: null, claimed_by: deed.args.member };
}

/** The board as it will look if the queued taps are accepted. Points and turns are left to the server. */
export function withTaps(board: BoardView, taps: Tap[]): BoardView {
  const deeds = taps.filter(({ undone }) => !undone).map(({ deed }) => deed);
  if (deeds.length === 0) return board;
  return {
    ...board,
    chores: board.chores.map((chore) => ({
      ...chore,
      shares: chore.shares.map((share) => deeds.reduce(after, share)),
    })),
    claims: board.claims.filter(({ id }) => !deeds.some((deed) => deed.op === 'approve' && deed.args.claim === id)),
  };
}
