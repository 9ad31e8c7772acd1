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
  const { api, board } = useHousehold();
  const toast = useToast();
  const { id, name, pause_request } = member;

  async function agree(): Promise<void> {
    const { from, until = null } = pause_request ?? {};
    await api('grant_pause', { member: id });
    const undo = (): Promise<unknown> => api('cancel_holiday', { members: [id], from: from ?? board.today, until });
    toast(from && from > board.today ? t('timeAway.booked') : t('toasts.away', { name }), undo);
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
