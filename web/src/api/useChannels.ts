import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ChannelsView, MemberChannelsView } from '../../../src/schema/channel-views.ts';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import { useHousehold } from './household.ts';

export const CHANNELS: OutsideChannel[] = ['whatsapp', 'telegram', 'push', 'companion'];

/** A send fails after its commit, so no live update tells of it. */
const HEALTH_MS = 30_000;

/** Has data only for an admin. */
export function useChannels(): UseQueryResult<ChannelsView> {
  const { api, settings, isAdmin } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'channels', isAdmin],
    queryFn: () => api('list_channels', {}),
    enabled: isAdmin,
    refetchInterval: HEALTH_MS,
  });
}

export function failingChannels(channels: ChannelsView | undefined): OutsideChannel[] {
  return CHANNELS.filter((channel) => channels?.[channel].settings && channels[channel].health.failing);
}

/** Has data only for the member themselves, and for an admin. */
export function useMemberChannels(member: string, refetchInterval?: number): UseQueryResult<MemberChannelsView> {
  const { api, settings, me, isAdmin } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'member_channels', member],
    queryFn: () => api('get_member_channels', { member }),
    enabled: isAdmin || member === me.id,
    refetchInterval,
  });
}

export function isReachable(links: MemberChannelsView, channel: OutsideChannel): boolean {
  if (channel === 'push') return links.push.set_up && links.push.devices.length > 0;
  return links[channel].set_up && links[channel].link?.stopped === false;
}
