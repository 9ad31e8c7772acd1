import { useTranslations } from 'use-intl';
import type { RewardRequestView } from '../../../src/schema/point-views.ts';
import { useHousehold } from '../api/household.ts';
import { isReachable } from '../api/reach.ts';
import { useErrorText } from '../api/useAction.ts';
import { undoTap } from '../offline/queue.ts';
import { useTap } from '../offline/useTap.ts';
import { reversalOf } from '../rewards/reversal.ts';
import { type Undo, useToast } from '../ui/Toast.tsx';
import type { ClaimRef } from './useShareCommands.ts';

interface Waiting {
  claims?: ClaimRef[];
  requests?: RewardRequestView[];
  /** Replaces the points of a claim or the price of a request. */
  amount?: number;
}

interface Approvals {
  approve(waiting: Waiting): Promise<void>;
  decline(request: RewardRequestView, note?: string): Promise<void>;
}

/** An approver's answers. However many are approved together, they have one toast and one way back. */
export function useApprovals(): Approvals {
  const t = useTranslations('toasts');
  const toast = useToast();
  const household = useHousehold();
  const { api } = household;
  const queue = useTap();
  const errorText = useErrorText();

  async function approve({ claims = [], requests = [], amount }: Waiting): Promise<void> {
    const done: { name: string; undo: Undo | undefined }[] = [];
    async function undoAll(): Promise<void> {
      // One that can no longer be taken back must not hold up the others.
      const refusals: unknown[] = [];
      for (const { undo } of done.toReversed()) await undo?.().catch((error) => refusals.push(error));
      if (refusals.length > 0) throw refusals[0];
    }
    // Nor must one that cannot be approved, as when someone else has just answered it.
    const failures: unknown[] = [];
    const fail = (error: unknown): void => void failures.push(error);
    for (const { id: claim, chore, member } of claims) {
      const tap = await queue({ op: 'approve', args: { chore, member, claim, points: amount } }).catch(fail);
      if (tap) done.push({ name: household.chore(chore)?.name ?? '', undo: () => undoTap(tap) });
    }
    for (const { id: request, reward, member, reward_name: name } of requests) {
      const receipt = await api('approve_reward', { reward, member, request, cost: amount }).catch(fail);
      if (receipt) done.push({ name, undo: reversalOf(api, receipt) });
      else if (!isReachable()) break;
    }

    const [first] = done;
    if (!first) throw failures[0];
    const count = done.length;
    const text =
      failures.length > 0
        ? t('approvedSome', { count, total: claims.length + requests.length, reason: errorText(failures[0]) })
        : t('approved', { count, chore: first.name, mixed: String(requests.length > 0) });
    toast(text, done.every(({ undo }) => undo) ? undoAll : undefined);
  }

  async function decline({ id: request, reward, member }: RewardRequestView, note?: string): Promise<void> {
    await api('disapprove_reward', { reward, member, request, note });
    toast(t('declined', { name: household.member(member).name }));
  }

  return { approve, decline };
}
