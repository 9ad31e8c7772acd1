import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { PreviewRequest, PreviewView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useSettled } from '../ui/useSettled.ts';

/** What the real rules make of a draft, asked once the typing pauses. */
export function usePreview(request: PreviewRequest): PreviewView | undefined {
  const { api, settings } = useHousehold();
  const settled = useSettled(JSON.stringify(request));

  // Not under the household's key: rereading after a save would find the chore's own name taken.
  return useQuery({
    queryKey: ['preview', settings.id, settled],
    queryFn: () => api('preview_chore', JSON.parse(settled)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  }).data;
}
