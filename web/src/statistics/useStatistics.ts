import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { StatisticsQuery, StatisticsView } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';

export function useStatistics({ member, chore, span, date, by }: StatisticsQuery): UseQueryResult<StatisticsView> {
  const { api, settings, board } = useHousehold();
  const query = { member, chore, span, by, date: date ?? board.today };
  return useQuery({
    queryKey: [settings.id, 'statistics', query],
    queryFn: () => api('get_statistics', query),
    placeholderData: keepPreviousData,
  });
}
