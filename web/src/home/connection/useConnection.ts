import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { HomeAssistantSetUp, HomeAssistantView } from '../../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../../api/household.ts';
import { queryClient } from '../../api/session.ts';

/** Has data only for an admin. */
export function useConnection(): UseQueryResult<HomeAssistantView> {
  const { api, settings, isAdmin } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'home_assistant'],
    queryFn: () => api('get_home_assistant', {}),
    enabled: isAdmin,
  });
}

export function useConnect(): (access: HomeAssistantSetUp) => Promise<void> {
  const { api } = useHousehold();
  return async ({ url, token }) => {
    await api('set_up_home_assistant', { url, token: token || undefined });
    // It may be another home.
    queryClient.removeQueries({ queryKey: ['entities'] });
  };
}
