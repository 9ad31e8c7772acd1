import { useTranslations } from 'use-intl';
import type { ShareView, WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useToast } from '../ui/Toast.tsx';
import { doerOf } from './tasks.ts';
import { useTakeBack } from './useTakeBack.ts';

/** `member` is the claimant, who need not own the share. */
export type ClaimRef = Pick<WaitingClaimView, 'id' | 'chore' | 'member'>;

interface ShareCommands {
  /** Whether ticking this chore off leaves a claim waiting. */
  waits(choreId: string): boolean;
  finish(share: ShareView, photo?: string): Promise<void>;
  withdraw(claim: ClaimRef): Promise<void>;
  revoke(claim: ClaimRef): Promise<void>;
}

/** The everyday commands, each with its toast and its way back. */
export function useShareCommands(): ShareCommands {
  const t = useTranslations('toasts');
  const toast = useToast();
  const takeBack = useTakeBack();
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
    async finish(share, photo) {
      const { chore, round } = share;
      const member = doerOf(share);
      // An approver's word needs no second approver.
      const { claim = '' } = await api(isApprover ? 'complete' : 'claim', {
        chore,
        member,
        for: share.member,
        round,
        photo,
      });
      const made = { id: claim, chore, member };
      if (waits(chore)) toast(t('claimed', { chore: nameOf(chore) }), () => api('undo', args(made)));
      else toast(t('done', { chore: nameOf(chore) }), takeBack({ chore, claim }));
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
