import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../../api/household.ts';
import type { Action } from '../../api/useAction.ts';
import { Button } from '../../ui/Button.tsx';
import { useToast } from '../../ui/Toast.tsx';

/** An approver's yes or no to a held call. */
export function CallAnswer({ call, action }: { call: number; action: Action }): ReactNode {
  const t = useTranslations('home.held');
  const { api } = useHousehold();
  const toast = useToast();
  const answer = (command: 'confirm' | 'decline'): Promise<void> =>
    action.run(() => api(command, { call: String(call) }).then(() => toast(t(`toasts.${command}`))));
  return (
    <div className="pair">
      <Button onClick={() => answer('decline')}>{t('no')}</Button>
      <Button tone="done" icon={Check} onClick={() => answer('confirm')}>
        {t('yes')}
      </Button>
    </div>
  );
}
