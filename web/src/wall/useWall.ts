import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { WallView } from '../../../src/schema/wall.ts';
import { api, isSignedOut } from '../api/client.ts';
import { queryClient } from '../api/session.ts';
import { rememberPaired } from './paired.ts';

const KEY = ['wall'];
const EVERY_MS = 2000;

async function readWall(): Promise<WallView | null> {
  try {
    const wall = await api('get_wall', {});
    rememberPaired(true);
    return wall;
  } catch (error) {
    if (!isSignedOut(error)) throw error;
    rememberPaired(false);
    return null;
  }
}

/**
 * Null until this browser is paired. Asking again and again leaves no connection to die unnoticed, and the tablet's own
 * clock plays no part.
 */
export function useWall(): UseQueryResult<WallView | null> {
  return useQuery({
    queryKey: KEY,
    queryFn: readWall,
    refetchInterval: ({ state }) => state.data !== null && EVERY_MS,
  });
}

export function rereadWall(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: KEY });
}
