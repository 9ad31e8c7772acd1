import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { SwapView } from '../../../src/schema/rota.ts';
import { SwapOffer } from '../today/SwapOffer.tsx';
import { Section } from '../ui/Page.tsx';

export function SwapOffers({ swaps }: { swaps: SwapView[] }): ReactNode {
  const t = useTranslations('rota');
  if (swaps.length === 0) return null;
  return (
    <Section title={t('offers')}>
      <ul className="card rows">
        {swaps.map((swap) => (
          <SwapOffer key={`${swap.chore} ${swap.occurrence}`} swap={swap} />
        ))}
      </ul>
    </Section>
  );
}
