import { Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { HomeAssistantSetUp, HomeAssistantView } from '../../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../../api/household.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmSheet } from '../../ui/ConfirmSheet.tsx';
import { Sheet, useSheets } from '../../ui/Sheet.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useToast } from '../../ui/Toast.tsx';
import { useSheetAction } from '../../ui/useSheetAction.ts';
import { Tile } from '../Tile.tsx';
import { AccessFields } from './AccessFields.tsx';
import { useConnect } from './useConnection.ts';

export function ConnectionSheet({
  connection: { settings, supervised },
}: {
  connection: HomeAssistantView;
}): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const connect = useConnect();
  const action = useSheetAction();
  const [own, setOwn] = useState(supervised && !settings?.url);
  const [access, setAccess] = useState({ url: settings?.url ?? '', token: '' });
  const save = (given: HomeAssistantSetUp): Promise<void> => connect(given).then(() => toast(t('toasts.saved')));

  const confirmRemoval = (
    <ConfirmSheet
      title={t('home.connect.removeTitle')}
      text={t('home.connect.removeText')}
      confirm={t('home.connect.remove')}
      onConfirm={() => api('remove_home_assistant', {})}
    />
  );
  return (
    <Sheet
      title={t('home.health.title')}
      figure={<Tile picture="electric_plug" />}
      error={action.error}
      onSubmit={() => action.run(() => save(own ? {} : access))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t(action.busy ? 'home.connect.checking' : 'common.save')}
        </Button>
      }
    >
      {supervised && <Switch label={t('home.connect.useThis')} checked={own} onChange={setOwn} />}
      {!own && <AccessFields access={access} known={settings?.url} onChange={setAccess} />}
      <Button tone="danger" icon={Unplug} onClick={() => show(confirmRemoval)}>
        {t('home.connect.remove')}
      </Button>
    </Sheet>
  );
}
