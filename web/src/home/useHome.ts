import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { HomeView, LinkHealth } from '../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../api/household.ts';

/** A change in the connection's health is no live update. */
const UNSETTLED_MS = 2000;
const STEADY_MS = 10_000;
const IN_PASSING_MS = 60_000;
/** Longer than Home Assistant takes to restart or update. */
const LOST_AFTER_MS = 15 * 60_000;

export function useHome(
  options?: Pick<UseQueryOptions<HomeView>, 'enabled' | 'refetchInterval'>,
): UseQueryResult<HomeView> {
  const { api, settings } = useHousehold();
  return useQuery({ queryKey: [settings.id, 'home'], queryFn: () => api('get_home', {}), ...options });
}

/** For a screen that shows the connection's health. */
export function useWatchedHome(): UseQueryResult<HomeView> {
  return useHome({
    refetchInterval: ({ state: { data } }) =>
      data && ['connected', 'not_set_up'].includes(data.health.status) ? STEADY_MS : UNSETTLED_MS,
  });
}

/** Without Home Assistant, the rest of the app says nothing of the home. */
export function useHasHome(): boolean {
  const home = useHome().data;
  return home !== undefined && home.health.status !== 'not_set_up';
}

/** For an admin: the connection's health, if housekeeping has stopped for want of it and waiting will not do. */
export function useLostHome(): LinkHealth | undefined {
  const { settings, isAdmin, now } = useHousehold();
  const enabled = isAdmin && settings.housekeeping.enabled;
  const health = useHome({ enabled, refetchInterval: IN_PASSING_MS }).data?.health;
  if (!enabled || health?.status !== 'down') return undefined;
  const isLong = health.since !== null && now - Date.parse(health.since) > LOST_AFTER_MS;
  return isLong || health.last_failure?.code === 'bad_token' ? health : undefined;
}
