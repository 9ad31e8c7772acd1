import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { scaleAmount } from '../../../src/engines/points/amounts.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Gone } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { AmountSheet } from './AmountSheet.tsx';
import { reversalOf } from './reversal.ts';

export function PayOutSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('rewards.payout');
  const household = useHousehold();
  const { api, settings } = household;
  const words = useAmountWords();
  const toast = useToast();
  const member = household.member(memberId);
  const { name, available, worth } = member;
  if (!worth) return <Gone />;
  // Real money is worth itself, whatever rate was set before.
  const rate = words.isMoney ? 1 : (settings.pocket_money?.rate ?? 1);
  const moneyFor = (points: number): string => words.money(scaleAmount(points, rate), worth.currency);

  async function payOut(points: number): Promise<void> {
    const receipt = await api('pay_out', { member: memberId, points });
    toast(t('paid', { name, money: moneyFor(points) }), reversalOf(api, receipt));
  }

  return (
    <AmountSheet
      title={t('title')}
      figure={<Face member={member} />}
      label={t('amount', { title: words.title })}
      hint={t('hint', { name, amount: words.say(available), money: moneyFor(available) })}
      usual={available}
      least={0.01}
      confirm={(points) => t('confirm', { money: moneyFor(points) })}
      onConfirm={payOut}
    />
  );
}
