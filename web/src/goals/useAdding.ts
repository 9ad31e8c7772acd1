import { useTranslations } from 'use-intl';
import type { GoalSettings } from '../../../src/schema/goals.ts';
import { useHousehold } from '../api/household.ts';
import { useToast } from '../ui/Toast.tsx';

/** With no Undo: a goal may pay as soon as it is added, and deleting it would not take that back. */
export function useAdding(): (name: string, goals: GoalSettings[]) => Promise<void> {
  const t = useTranslations('toasts');
  const { api } = useHousehold();
  const toast = useToast();
  return async (name, goals) => {
    await api('add_goals', { goals });
    toast(t('added', { name }));
  };
}
