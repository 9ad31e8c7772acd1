import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import type { Action } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { useToast } from '../ui/Toast.tsx';

/** An approver's yes or no to a request for time away. */
export function AwayAnswer({ member, action }: { member: MemberView; action: Action }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const toast = useToast();
  const { id, name, pause_request } = member;

  async function agree(): Promise<void> {
    await api('pause', { member: id, until: pause_request?.until });
    toast(t('toasts.away', { name }), () => api('resume', { member: id }));
  }

  async function decline(): Promise<void> {
    await api('decline_pause', { member: id });
    toast(t('toasts.declined', { name }));
  }

  return (
    <div className="pair">
      <Button onClick={() => action.run(decline)}>{t('away.decline')}</Button>
      <Button tone="done" icon={Check} onClick={() => action.run(agree)}>
        {t('away.agree')}
      </Button>
    </div>
  );
}
