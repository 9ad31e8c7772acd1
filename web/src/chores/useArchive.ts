import { useTranslations } from 'use-intl';
import type { ChoreView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useToast } from '../ui/Toast.tsx';

/** Archives a chore, or brings an archived one back. */
export function useArchive(): (chore: ChoreView) => Promise<void> {
  const t = useTranslations('organising.archive');
  const { api } = useHousehold();
  const toast = useToast();
  return async ({ id: chore, name, archived }) => {
    await api('edit', { chore, archived: !archived });
    toast(t(archived ? 'broughtBack' : 'done', { name }), () => api('edit', { chore, archived }));
  };
}
