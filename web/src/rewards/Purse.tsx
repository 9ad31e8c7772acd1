import { Diff, HandCoins, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { addAmounts } from '../../../src/engines/points/amounts.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { GiveSheet } from './GiveSheet.tsx';
import { LedgerSheet } from './LedgerSheet.tsx';
import { PayOutSheet } from './PayOutSheet.tsx';

/** What a member has to spend. */
export function Purse({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('rewards');
  const { isApprover } = useHousehold();
  const words = useAmountWords();
  const { show } = useSheets();
  const { id, available, worth } = member;
  const held = addAmounts(member.points, -available);

  return (
    <section className="purse" aria-label={t('toSpend')}>
      <Face member={member} size="large" />
      <div className="grow">
        <p className="meta purse-sum">
          <Points balance amount={available} />
          {available >= 0 && t('spendable')}
        </p>
        <p className="meta">
          {worth && !words.isMoney && <span>{t('worth', { money: words.money(worth.amount, worth.currency) })}</span>}
          {held > 0 && <span>{t('held', { amount: words.figure(held) })}</span>}
        </p>
      </div>
      <IconButton icon={ReceiptText} label={t('ledger.open')} onClick={() => show(<LedgerSheet memberId={id} />)} />
      {isApprover && (
        <div className="purse-tools">
          <Button icon={Diff} onClick={() => show(<GiveSheet memberId={id} />)}>
            {t('giving.title')}
          </Button>
          {worth && available > 0 && (
            <Button icon={HandCoins} onClick={() => show(<PayOutSheet memberId={id} />)}>
              {t('payout.open')}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
