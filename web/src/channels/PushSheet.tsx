import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChannelsView } from '../../../src/schema/channel-views.ts';
import { useHousehold } from '../api/household.ts';
import { TextField } from '../ui/Field.tsx';
import { SetUpSheet } from './SetUpSheet.tsx';

export function PushSheet({ settings }: Pick<ChannelsView['push'], 'settings'>): ReactNode {
  const t = useTranslations('channels.push');
  const { api } = useHousehold();
  const [contact, setContact] = useState(settings?.contact ?? '');
  const save = (): Promise<unknown> => api('set_up_push', { contact: contact.trim() || undefined });
  return (
    <SetUpSheet channel="push" isSetUp={settings !== null} onSave={save}>
      <p className="soft">{t('text')}</p>
      <TextField
        type="email"
        maxLength={200}
        label={t('contact')}
        hint={t('contactHint')}
        value={contact}
        onChange={setContact}
      />
    </SetUpSheet>
  );
}
