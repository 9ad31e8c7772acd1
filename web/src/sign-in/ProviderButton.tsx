import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.ts';
import type { Action } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { useProvider, visitProvider } from './provider.ts';

/** With the `secret` of a link, the account becomes that member's. */
export function ProviderButton({ action, secret }: { action: Action; secret?: string }): ReactNode {
  const t = useTranslations('signOn');
  const provider = useProvider();
  if (!provider) return null;
  return (
    <Button
      icon={ShieldCheck}
      onClick={() => action.run(() => visitProvider(provider, () => api('start_sign_on', { secret })))}
    >
      {t('continue', { provider: provider.name })}
    </Button>
  );
}
