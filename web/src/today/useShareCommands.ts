import { useTranslations } from 'use-intl';
import type { ShareView, WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { undoTap } from '../offline/queue.ts';
import { useTap } from '../offline/useTap.ts';
import type { Shot } from '../photos/camera.ts';
import { useToast } from '../ui/Toast.tsx';
import { doerOf } from './tasks.ts';

/** `member` is the claimant, who need not own the share. */
export type ClaimRef = Pick<WaitingClaimView, 'id' | 'chore' | 'member'>;

interface ShareCommands {
  /** Whether ticking this chore off leaves a claim waiting. */
  waits(choreId: string): boolean;
  finish(share: ShareView, shot?: Shot): Promise<void>;
  withdraw(claim: ClaimRef): Promise<void>;
  revoke(claim: ClaimRef): Promise<void>;
}

/** The everyday commands, each with its toast and its way back. */
export function useShareCommands(): ShareCommands {
  const t = useTranslations('toasts');
  const toast = useToast();
  const queue = useTap();
  const household = useHousehold();
  const { api, isApprover, settings } = household;

  const args = ({ id, chore, member }: ClaimRef): { chore: string; member: string; claim: string } => ({
    chore,
    member,
    claim: id,
  });
  const nameOf = (choreId: string): string => household.chore(choreId)?.name ?? '';
  const waits = (choreId: string): boolean =>
    !isApprover && settings.approvals && !household.chore(choreId)?.auto_approve;

  return {
    waits,
    async finish(share, shot) {
      const { chore, round } = share;
      const tap = await queue(
        // An approver's word needs no second approver.
        {
          op: isApprover ? 'complete' : 'claim',
          args: { chore, member: doerOf(share), for: share.member, round },
          waits: waits(chore),
        },
        shot,
      );
      toast(t(waits(chore) ? 'claimed' : 'done', { chore: nameOf(chore) }), () => undoTap(tap));
    },
    async withdraw(claim) {
      await api('undo', args(claim));
      toast(t('takenBack', { chore: nameOf(claim.chore) }));
    },
    async revoke(claim) {
      await api('revoke', args(claim));
      toast(t('takenBack', { chore: nameOf(claim.chore) }));
    },
  };
}
