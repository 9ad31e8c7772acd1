import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { SHORTEST_PASSWORD } from '../sign-in/Credentials.tsx';
import { Button } from '../ui/Button.tsx';
import { PasswordField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

export function PasswordSheet(): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');

  async function save(): Promise<void> {
    await api('change_password', { current_password: current, password });
    toast(t('toasts.passwordChanged'));
  }

  return (
    <Sheet
      title={t('household.changePassword')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      <PasswordField
        data-autofocus
        label={t('signIn.currentPassword')}
        autoComplete="current-password"
        value={current}
        onChange={setCurrent}
      />
      <PasswordField
        label={t('signIn.newPassword')}
        hint={t('signIn.passwordHint', { length: SHORTEST_PASSWORD })}
        minLength={SHORTEST_PASSWORD}
        autoComplete="new-password"
        value={password}
        onChange={setPassword}
      />
    </Sheet>
  );
}
