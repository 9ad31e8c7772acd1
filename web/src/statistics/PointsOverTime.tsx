import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { LedgerSource } from '../../../src/schema/ledger.ts';
import type { PointFigures } from '../../../src/schema/statistics.ts';
import { Fold } from '../ui/Fold.tsx';
import { Section } from '../ui/Page.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { Columns, type Series } from './Columns.tsx';
import type { Part } from './outcomes.ts';

interface Props {
  points: PointFigures;
  parts: Part[];
  /** One member's, of all time. */
  highest?: number | null;
}

export function PointsOverTime({ points, parts, highest }: Props): ReactNode {
  const t = useTranslations('statistics.points');
  const words = useAmountWords();
  const sources = (Object.entries(points.by_source) as [LedgerSource, number][]).filter(([, net]) => net !== 0);
  if (points.earned === 0 && points.spent === 0) return null;

  const title = t('title', { title: words.title });
  const earned: Series = {
    label: t('earned'),
    fill: 'earned',
    total: points.earned,
    amount: ({ figures }) => figures.points?.earned ?? 0,
  };
  const spent: Series = {
    label: t('spent'),
    fill: 'spent',
    below: true,
    total: points.spent,
    amount: ({ figures }) => figures.points?.spent ?? 0,
  };
  return (
    <Section title={title}>
      <div className="card rows">
        <Columns
          label={title}
          parts={parts}
          series={points.spent > 0 ? [earned, spent] : [earned]}
          figure={words.figure}
        />
        <Fold label={t('sources')} answer={words.signed(points.net)}>
          <dl className="figure-list">
            {sources.map(([source, net]) => (
              <div key={source}>
                <dt>{t(`from.${source}`)}</dt>
                <dd>{words.signed(net)}</dd>
              </div>
            ))}
          </dl>
          {typeof highest === 'number' && <p className="hint">{t('highest', { amount: words.say(highest) })}</p>}
        </Fold>
      </div>
    </Section>
  );
}
