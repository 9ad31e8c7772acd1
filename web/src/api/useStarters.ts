import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useLocale } from 'use-intl';
import type { StarterView } from '../../../src/schema/views.ts';
import { api } from './client.ts';

export function useStarters(timeZone: string): UseQueryResult<StarterView[]> {
  return useQuery({
    queryKey: ['starters', timeZone, useLocale()],
    queryFn: () => api('list_starters', { time_zone: timeZone }),
  });
}
