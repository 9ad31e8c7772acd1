import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Picture } from './Picture.tsx';
import { type PickableKey, pictureKey } from './set.ts';

interface Props {
  pictures: Partial<Record<PickableKey, string>>;
  value: string | null;
  onChange(emoji: string): void;
  children?: ReactNode;
}

export function PicturePicker({ pictures, value, onChange, children }: Props): ReactNode {
  const t = useTranslations();
  const chosen = value && pictureKey(value);
  return (
    <fieldset className="picture-grid" aria-label={t('common.picture')}>
      {children}
      {(Object.entries(pictures) as [PickableKey, string][]).map(([key, emoji]) => (
        <button
          key={key}
          type="button"
          aria-label={t(`pictures.${key}`)}
          aria-pressed={key === chosen}
          onClick={() => onChange(emoji)}
        >
          <Picture emoji={emoji} />
        </button>
      ))}
    </fieldset>
  );
}
