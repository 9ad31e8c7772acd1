import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { HeldCallView } from '../../../../src/schema/home/calls.ts';
import { useHousehold } from '../../api/household.ts';
import { useAction } from '../../api/useAction.ts';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { useToast } from '../../ui/Toast.tsx';

/** One yes for a house with a thermostat in every room. Any other call is answered by itself. */
export function AllSetbacks({ calls }: { calls: HeldCallView[] }): ReactNode {
  const t = useTranslations('home.held');
  const { api } = useHousehold();
  const toast = useToast();
  const action = useAction(toast);
  const setbacks = calls.filter(({ reason }) => reason === 'setback');
  if (setbacks.length < 2) return null;

  async function confirmAll(): Promise<void> {
    for (const { call } of setbacks) await api('confirm', { call: String(call) });
    toast(t('toasts.confirm'));
  }

  return (
    <li>
      <MenuItem icon={CheckCheck} label={t('all', { count: setbacks.length })} onClick={() => action.run(confirmAll)} />
    </li>
  );
}
