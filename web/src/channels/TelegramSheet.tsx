import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { PasswordField } from '../ui/Field.tsx';
import { SetUpSheet } from './SetUpSheet.tsx';

export function TelegramSheet({ isSetUp }: { isSetUp: boolean }): ReactNode {
  const t = useTranslations('channels.telegram');
  const { api } = useHousehold();
  const [token, setToken] = useState('');
  return (
    <SetUpSheet channel="telegram" isSetUp={isSetUp} onSave={() => api('set_up_telegram', { bot_token: token })}>
      <p className="soft">{t('text')}</p>
      <PasswordField label={t('token')} autoComplete="new-password" value={token} onChange={setToken} />
    </SetUpSheet>
  );
}
