import { useQuery } from '@tanstack/react-query';
import { KeyRound, MonitorSmartphone, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { OwnSignInView } from '../../../src/schema/sign-on.ts';
import { useHousehold } from '../api/household.ts';
import { type Provider, useProvider, visitProvider } from '../sign-in/provider.ts';
import { Button } from '../ui/Button.tsx';
import { PasswordField } from '../ui/Field.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { PasswordSheet } from './PasswordSheet.tsx';
import { SignInsSheet } from './SignInsSheet.tsx';

/** The menu's entries for a member's ways to sign in. */
export function SignInItems(): ReactNode {
  const t = useTranslations();
  const { api, settings, me } = useHousehold();
  const { show } = useSheets();
  const provider = useProvider();
  const own = useQuery({ queryKey: [settings.id, 'own-sign-in'], queryFn: () => api('get_own_sign_in', {}) }).data;
  const account = own?.provider_account ?? null;
  return (
    <>
      {own?.has_password !== false && (
        <MenuItem icon={KeyRound} label={t('household.changePassword')} onClick={() => show(<PasswordSheet />)} />
      )}
      {provider && own && (
        <MenuItem
          icon={ShieldCheck}
          label={t('signOn.title', { provider: provider.name })}
          hint={account === null ? t('signOn.off') : t('signOn.as', { account })}
          onClick={() => show(<SignOnSheet provider={provider} own={own} />)}
        />
      )}
      <MenuItem
        icon={MonitorSmartphone}
        label={t('signIns.title')}
        onClick={() => show(<SignInsSheet memberId={me.id} />)}
      />
    </>
  );
}

function SignOnSheet({ provider, own }: { provider: Provider; own: OwnSignInView }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const action = useSheetAction();
  const [password, setPassword] = useState('');
  const connects = own.provider_account === null;
  const submit = (): Promise<unknown> =>
    connects ? visitProvider(provider, () => api('connect_sign_on', { password })) : api('disconnect_sign_on', {});
  const explanation = connects ? 'connectText' : 'disconnectText';
  return (
    <Sheet
      title={t('signOn.title', { provider: provider.name })}
      error={action.error}
      onSubmit={() => action.run(submit)}
      footer={
        own.has_password && (
          <Button type="submit" tone={connects ? 'primary' : 'danger'} aria-busy={action.busy}>
            {t(connects ? 'signOn.connect' : 'signOn.disconnect')}
          </Button>
        )
      }
    >
      <p className="soft">{t(own.has_password ? `signOn.${explanation}` : 'signOn.onlyWayIn')}</p>
      {connects && (
        <PasswordField
          data-autofocus
          label={t('signIn.currentPassword')}
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
        />
      )}
    </Sheet>
  );
}
