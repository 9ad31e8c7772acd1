import { type InfiniteData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { useHousehold } from './household.ts';

export type Pages<Page> = UseInfiniteQueryResult<InfiniteData<Page>>;

/** A list that is read newest first, a page at a time. */
export function usePages<Page extends { next: number | null }>(
  key: unknown[],
  read: (before?: number) => Promise<Page>,
): Pages<Page> {
  const { settings } = useHousehold();
  return useInfiniteQuery({
    queryKey: [settings.id, ...key],
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.next,
    // Coming back starts from the top, instead of rereading every page that was ever opened.
    gcTime: 0,
  });
}
