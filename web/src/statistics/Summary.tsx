import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Figures } from '../../../src/schema/statistics.ts';
import { outcomesOf } from './outcomes.ts';
import { Tiles } from './Tiles.tsx';
import { useFigureWords } from './useFigureWords.ts';

export function Summary({ figures, children }: { figures: Figures; children?: ReactNode }): ReactNode {
  const t = useTranslations('statistics.summary');
  const format = useFormatter();
  const words = useFigureWords();
  const { onTime, total } = outcomesOf(figures);
  // Rounded down, so that 100% means all of them.
  const punctual = total > 0 ? Math.floor((onTime * 100) / total) / 100 : undefined;
  return (
    <section className="card padded stack" aria-label={t('title')}>
      <Tiles
        figures={[
          { label: t('done', { count: figures.approved }), value: format.number(figures.approved) },
          { label: t('effort'), value: words.time(figures.effort) },
          ...(punctual === undefined
            ? []
            : [{ label: t('onTime'), value: format.number(punctual, { style: 'percent' }) }]),
        ]}
      />
      {children}
    </section>
  );
}
