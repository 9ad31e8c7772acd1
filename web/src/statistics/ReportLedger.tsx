import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ReportView } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Fold } from '../ui/Fold.tsx';
import { Section } from '../ui/Page.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useFigureWords } from './useFigureWords.ts';

/** What was earned and spent, a fold for each day, newest first. */
export function ReportLedger({ ledger }: Pick<ReportView, 'ledger'>): ReactNode {
  const t = useTranslations('statistics.report');
  const { member } = useHousehold();
  const amounts = useAmountWords();
  const times = useTimeWords();
  const words = useFigureWords();
  const dated = ledger.map((entry) => ({ ...entry, day: dateOf(times.local(entry.at)) }));
  if (dated.length === 0) return null;

  return (
    <Section title={t('ledger', { title: amounts.title })}>
      <div className="card rows">
        {[...new Set(dated.map(({ day }) => day))].map((from) => {
          const entries = dated.filter(({ day }) => day === from);
          const net = entries.reduce((sum, { amount }) => sum + amount, 0);
          return (
            <Fold key={from} label={words.part({ span: 'day', from })} answer={amounts.signed(net)}>
              <dl className="figure-list">
                {entries.map((entry) => (
                  <div key={entry.key}>
                    <dt>
                      <Face member={member(entry.member)} size="small" />
                      <span className="grow">
                        {entry.sentence} <span className="hint">{member(entry.member).name}</span>
                      </span>
                    </dt>
                    <dd>{amounts.signed(entry.amount)}</dd>
                  </div>
                ))}
              </dl>
            </Fold>
          );
        })}
      </div>
    </Section>
  );
}
