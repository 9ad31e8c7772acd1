import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { RotaQuery, RotaView } from '../../../src/schema/rota.ts';
import { useHousehold } from '../api/household.ts';

export function useRota(query: RotaQuery): UseQueryResult<RotaView> {
  const { api, settings } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'rota', query],
    queryFn: () => api('get_rota', query),
    placeholderData: keepPreviousData,
  });
}
