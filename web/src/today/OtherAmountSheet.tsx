import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreView, WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { AmountSheet } from '../rewards/AmountSheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useApprovals } from './useApprovals.ts';

/** Approves one claim for more or less than its chore is worth. */
export function OtherAmountSheet({ claim, chore }: { claim: WaitingClaimView; chore: ChoreView }): ReactNode {
  const t = useTranslations();
  const { title } = useAmountWords();
  const { approve } = useApprovals();
  const paid = useHousehold().member(claim.pays);
  const { name, multiplier } = paid;
  return (
    <AmountSheet
      title={chore.name}
      subtitle={name}
      figure={<ChoreTile chore={chore} member={paid} />}
      label={t('rewards.amountThisTime', { title })}
      hint={multiplier === 1 ? undefined : t('rewards.multiplied', { name, multiplier })}
      usual={chore.points}
      confirm={() => t('today.approve')}
      onConfirm={(amount) => approve({ claims: [claim], amount })}
    />
  );
}
