import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { PhotoProof } from '../../../src/schema/settings.ts';
import type { FoldProps } from '../editor/RuleFolds.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Fold } from '../ui/Fold.tsx';

const PROOFS: PhotoProof[] = ['off', 'optional', 'required'];

export function ProofFold({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('photos.setting');
  return (
    <Fold label={t('title')} answer={t(settings.photo_proof)}>
      <Choice
        hideLabel
        label={t('title')}
        options={PROOFS.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) }))}
        value={settings.photo_proof}
        onChange={(photo_proof) => set({ photo_proof })}
      />
    </Fold>
  );
}
