import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { usePages } from '../api/usePages.ts';
import { Face } from '../pictures/Face.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { ShowOlder } from '../ui/ShowOlder.tsx';

export function LedgerSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const household = useHousehold();
  const words = useTimeWords();
  const member = household.member(memberId);
  const pages = usePages(['ledger', memberId], (before) => household.api('list_ledger', { member: memberId, before }));
  const entries = pages.data?.pages.flatMap((page) => page.entries);

  return (
    <Sheet
      title={t('common.points', { amount: member.points })}
      subtitle={member.name}
      figure={<Face member={member} />}
    >
      {!entries && <Unloaded query={pages} />}
      {entries?.length === 0 && <Empty emoji={PICTURES.star} title={t('member.noPoints')} />}
      {entries && entries.length > 0 && (
        <ul className="card rows">
          {entries.map(({ sequence, source, at, amount, sentence }) => (
            <li key={`${sequence} ${source}`} className="row">
              <p className="grow">
                {sentence}
                <time className="hint" dateTime={at}>
                  {words.day(words.local(at))}
                </time>
              </p>
              <strong className="amount" data-gain={amount > 0}>
                {format.number(amount, { signDisplay: 'exceptZero' })}
              </strong>
            </li>
          ))}
        </ul>
      )}
      <ShowOlder pages={pages} />
    </Sheet>
  );
}
