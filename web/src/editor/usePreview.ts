import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { PreviewRequest, PreviewView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';

const PAUSE_MS = 180;

/** What the real rules make of a draft, asked once the typing pauses. */
export function usePreview(request: PreviewRequest): PreviewView | undefined {
  const { api, settings } = useHousehold();
  const current = JSON.stringify(request);
  const [settled, setSettled] = useState(current);
  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(current), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [current]);

  // Not under the household's key: rereading after a save would find the chore's own name taken.
  return useQuery({
    queryKey: ['preview', settings.id, settled],
    queryFn: () => api('preview_chore', JSON.parse(settled)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  }).data;
}
