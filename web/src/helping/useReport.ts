import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { TakeoverReport } from '../../../src/schema/takeovers.ts';
import { useHousehold } from '../api/household.ts';

export function useReport(weeks: number, member?: string): UseQueryResult<TakeoverReport> {
  const { api, settings } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'takeovers', weeks, member],
    queryFn: () => api('report_takeovers', { weeks, member }),
    placeholderData: keepPreviousData,
  });
}
