import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { LedgerPage } from '../../../src/schema/point-views.ts';
import { useHousehold } from '../api/household.ts';
import { usePages } from '../api/usePages.ts';
import { Face } from '../pictures/Face.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { IconButton } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { ShowOlder } from '../ui/ShowOlder.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import './rewards.css';

export function LedgerSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('rewards.ledger');
  const household = useHousehold();
  const words = useAmountWords();
  const member = household.member(memberId);
  const pages = usePages(['ledger', memberId], (before) => household.api('list_ledger', { member: memberId, before }));
  const entries = pages.data?.pages.flatMap((page) => page.entries);

  return (
    <Sheet title={words.say(member.points)} subtitle={member.name} figure={<Face member={member} />}>
      {!entries && <Unloaded query={pages} />}
      {entries?.length === 0 && <Empty emoji={words.picture} title={t('empty')} />}
      {entries && entries.length > 0 && (
        <ul className="card rows">
          {entries.map((entry) => (
            <Entry key={entry.key} entry={entry} />
          ))}
        </ul>
      )}
      <ShowOlder pages={pages} />
    </Sheet>
  );
}

function Entry({ entry }: { entry: LedgerPage['entries'][number] }): ReactNode {
  const t = useTranslations();
  const { api, isApprover } = useHousehold();
  const words = useAmountWords();
  const times = useTimeWords();
  const { show } = useSheets();
  const toast = useToast();
  const { key, at, amount, sentence } = entry;

  function askToReverse(): void {
    show(
      <ConfirmSheet
        title={t('rewards.ledger.reverseTitle')}
        text={t('rewards.ledger.reverseText', { entry: sentence, amount: words.signed(-amount) })}
        confirm={t('rewards.ledger.reverseConfirm')}
        onConfirm={() => api('reverse', { entry: key }).then(() => toast(t('common.undone')))}
      />,
    );
  }

  return (
    <li className="row">
      <p className="grow">
        {sentence}
        <time className="hint" dateTime={at}>
          {times.day(times.local(at))}
        </time>
      </p>
      {isApprover && entry.can_reverse && (
        <IconButton icon={Undo2} label={t('rewards.ledger.reverse', { entry: sentence })} onClick={askToReverse} />
      )}
      <strong className="amount" data-gain={amount > 0}>
        {words.signed(amount)}
      </strong>
    </li>
  );
}
