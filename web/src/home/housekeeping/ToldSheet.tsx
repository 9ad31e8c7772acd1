import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../../api/household.ts';
import { FacePicker } from '../../pictures/FacePicker.tsx';
import { toggled } from '../../ui/toggled.ts';
import { useHousekeeping } from '../useHousekeeping.ts';
import { SettingSheet } from './SettingSheet.tsx';

export function ToldSheet(): ReactNode {
  const t = useTranslations('home.told');
  const { members } = useHousehold();
  const { housekeeping, save } = useHousekeeping();
  const [notify, setNotify] = useState(housekeeping.notify);
  const tap = (id: string): void => setNotify(toggled(notify, id));
  return (
    <SettingSheet title={t('title')} picture="bell" about={t('about')} onSave={() => save({ notify })}>
      <FacePicker label={t('title')} members={members} chosen={notify} onTap={tap} />
      <p className="hint">{t('questions')}</p>
    </SettingSheet>
  );
}
