import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Section } from '../ui/Page.tsx';
import { Columns, type Series } from './Columns.tsx';
import { outcomesOf, type Part } from './outcomes.ts';

export function WorkOverTime({ parts, inAll }: { parts: Part[]; inAll: Part['figures'] }): ReactNode {
  const t = useTranslations('statistics.work');
  const format = useFormatter();
  if (parts.length < 2 || parts.every(({ figures }) => figures.approved + figures.missed === 0)) return null;
  const series: Series[] = [
    { label: t('onTime'), fill: 'done', amount: ({ figures }) => figures.on_time, total: inAll.on_time },
    {
      label: t('late'),
      fill: 'late',
      amount: ({ figures }) => outcomesOf(figures).late,
      total: outcomesOf(inAll).late,
    },
    { label: t('missed'), fill: 'missed', amount: ({ figures }) => figures.missed, total: inAll.missed },
  ];
  return (
    <Section title={t('title')}>
      <div className="card rows">
        <Columns label={t('title')} parts={parts} series={series} figure={(count) => format.number(count)} />
      </div>
    </Section>
  );
}
