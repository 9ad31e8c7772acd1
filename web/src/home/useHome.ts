import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { HomeView } from '../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../api/household.ts';

/** A change in the connection's health is no live update. */
const STEADY_MS = 10_000;
const UNSETTLED_MS = 2000;

function untilNextLook(home: HomeView | undefined): number {
  return home && ['connected', 'not_set_up'].includes(home.health.status) ? STEADY_MS : UNSETTLED_MS;
}

/** `watching` is for a screen that shows the connection's health. */
export function useHome({ watching = false } = {}): UseQueryResult<HomeView> {
  const { api, settings } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'home'],
    queryFn: () => api('get_home', {}),
    refetchInterval: ({ state }) => watching && untilNextLook(state.data),
  });
}

/** Without Home Assistant, the rest of the app says nothing of the home. */
export function useHasHome(): boolean {
  const home = useHome().data;
  return home !== undefined && home.health.status !== 'not_set_up';
}
