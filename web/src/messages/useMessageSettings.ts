import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { MessageSettings } from '../../../src/schema/settings.ts';
import { useHousehold } from '../api/household.ts';

export function useMessageSettings(member: string): UseQueryResult<MessageSettings> {
  const { api, settings } = useHousehold();
  return useQuery({
    queryKey: [settings.id, 'message_settings', member],
    queryFn: async () => (await api('get_inbox', { member, limit: 1 })).settings,
  });
}
