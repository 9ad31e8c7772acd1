import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MqttView } from '../../../src/schema/home/mqtt.ts';
import { useHousehold } from '../api/household.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { PasswordField, TextField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

const AS_TYPED = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false } as const;
const USUAL_PREFIX = 'homeassistant';

export function BrokerSheet({ mqtt: { settings, supervised } }: { mqtt: MqttView }): ReactNode {
  const t = useTranslations('mqtt');
  const { api } = useHousehold();
  const { show } = useSheets();
  const action = useSheetAction();
  const [usesOwn, setUsesOwn] = useState(supervised && !settings?.url);
  const [url, setUrl] = useState(settings?.url ?? '');
  const [username, setUsername] = useState(settings?.username ?? '');
  const [password, setPassword] = useState('');
  const [prefix, setPrefix] = useState(settings?.discovery_prefix ?? USUAL_PREFIX);
  const keepsPassword = settings?.has_password && url === settings.url && username === settings.username;

  const save = (): Promise<unknown> =>
    api('set_up_mqtt', {
      ...(!usesOwn && { url, username, password: password || undefined }),
      discovery_prefix: prefix.trim() || undefined,
    });
  const confirmRemoval = (
    <ConfirmSheet
      title={t('removeTitle')}
      text={t('removeText')}
      confirm={t('removeConfirm')}
      onConfirm={() => api('remove_mqtt', {})}
    />
  );
  return (
    <Sheet
      title={t('broker')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('form.save')}
        </Button>
      }
    >
      {supervised && <Switch label={t('form.own')} hint={t('form.ownHint')} checked={usesOwn} onChange={setUsesOwn} />}
      {!usesOwn && (
        <>
          <TextField
            label={t('form.url')}
            hint={t('form.urlHint')}
            required
            inputMode="url"
            {...AS_TYPED}
            value={url}
            onChange={setUrl}
          />
          <TextField
            label={t('form.username')}
            hint={t('form.usernameHint')}
            {...AS_TYPED}
            value={username}
            onChange={setUsername}
          />
          <PasswordField
            label={t('form.password')}
            hint={keepsPassword ? t('form.kept') : undefined}
            required={false}
            autoComplete="new-password"
            value={password}
            onChange={setPassword}
          />
        </>
      )}
      <Fold label={t('form.prefix')} answer={prefix}>
        <TextField
          label={t('form.prefix')}
          hint={t('form.prefixHint')}
          {...AS_TYPED}
          value={prefix}
          onChange={setPrefix}
        />
      </Fold>
      {settings && (
        <Button tone="danger" icon={Trash2} onClick={() => show(confirmRemoval)}>
          {t('remove')}
        </Button>
      )}
    </Sheet>
  );
}
