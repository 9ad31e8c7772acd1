import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';

/** Longer numbers would squeeze out the name beside them. */
const COMPACT_FROM = 100_000;

/** Draws nothing in a household without points. A chore worth nothing says nothing; a balance of 0 shows. */
export function Points({ amount, balance }: { amount: number; balance?: boolean }): ReactNode {
  const t = useTranslations('common');
  const format = useFormatter();
  const { settings } = useHousehold();
  if (!settings.points || (amount === 0 && !balance)) return null;
  return (
    <span className={balance ? 'points balance' : 'points'} role="img" aria-label={t('points', { amount })}>
      <Picture emoji={PICTURES.star} />
      <span key={amount}>
        {format.number(amount, { notation: Math.abs(amount) < COMPACT_FROM ? 'standard' : 'compact' })}
      </span>
    </span>
  );
}
