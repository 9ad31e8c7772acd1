import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { TabletView } from '../../../../src/schema/wall.ts';
import { useHousehold } from '../../api/household.ts';

export function useTablets(): UseQueryResult<TabletView[]> {
  const { api, settings } = useHousehold();
  return useQuery({ queryKey: [settings.id, 'tablets'], queryFn: () => api('list_tablets', {}) });
}
