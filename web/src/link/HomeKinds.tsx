import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { HomeKind } from '../../../src/schema/accounts.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';

const KINDS = [
  { kind: 'family', emoji: PICTURES.teddy_bear },
  { kind: 'adults', emoji: PICTURES.hot_beverage },
] as const;

export function HomeKinds({ value, onChange }: { value: HomeKind; onChange(kind: HomeKind): void }): ReactNode {
  const t = useTranslations('setUp.home');
  return (
    <fieldset className="home-kinds" aria-label={t('title')}>
      {KINDS.map(({ kind, emoji }) => (
        <label key={kind}>
          <input type="radio" name="kind" checked={kind === value} onChange={() => onChange(kind)} />
          <Picture emoji={emoji} />
          <strong>{t(kind)}</strong>
          <span className="hint">{t(`${kind}Hint`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
