import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { DeviceView } from '../../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../../api/household.ts';
import { ManyPicker, type Remark } from '../picker/Pickers.tsx';
import { useEntities } from '../picker/useEntities.ts';
import { useForbidden } from '../picker/useForbidden.ts';
import { SettingSheet } from './SettingSheet.tsx';

/** Any approver may take one off the list. Only an admin may put one on it. */
export function ActionsSheet(): ReactNode {
  const t = useTranslations('home');
  const { api, settings, isAdmin } = useHousehold();
  const offer = useEntities('actions');
  const forbidden = useForbidden();
  const [chosen, setChosen] = useState(settings.allowed_actions);

  function remark(action: DeviceView): Remark | undefined {
    if (action.forbidden?.why !== 'unlisted') return forbidden(action);
    return isAdmin ? undefined : { note: t('actions.adminOnly'), barred: true };
  }

  return (
    <SettingSheet
      title={t('actions.title')}
      subtitle={t('picker.chosen', { count: chosen.length })}
      picture="clapper_board"
      onSave={() => api('configure', { allowed_actions: chosen })}
    >
      <p className="callout home-caution">
        <TriangleAlert />
        {t('actions.warning')}
      </p>
      <ManyPicker
        label={t('actions.title')}
        none={t('actions.noneThere')}
        offer={offer}
        remark={remark}
        chosen={chosen}
        onChange={setChosen}
      />
    </SettingSheet>
  );
}
