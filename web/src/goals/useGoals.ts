import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { GoalsView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';

export function useGoals(): UseQueryResult<GoalsView> {
  const { api, settings, board } = useHousehold();
  return useQuery({
    // Windows end at midnight, of which no live update need tell.
    queryKey: [settings.id, 'goals', board.today],
    queryFn: () => api('list_goals', {}),
    placeholderData: (yesterdays) => yesterdays,
  });
}
