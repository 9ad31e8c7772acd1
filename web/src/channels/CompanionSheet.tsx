import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { SetUpSheet } from './SetUpSheet.tsx';

export function CompanionSheet({ isSetUp }: { isSetUp: boolean }): ReactNode {
  const t = useTranslations('channels.companion');
  const { api } = useHousehold();
  return (
    <SetUpSheet channel="companion" isSetUp={isSetUp} onSave={() => api('set_up_companion', {})}>
      <p className="soft">{t('text')}</p>
    </SetUpSheet>
  );
}
