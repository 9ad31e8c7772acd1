import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { BoardView } from '../../../src/schema/views.ts';
import { apiFor } from './client.ts';

const SOONEST_MS = 500;
const LATEST_MS = 3_600_000;
const AFTER_FAILURE_MS = 5000;

/** Measured on the server's clock alone: the device's may be wrong. */
function untilItChanges(board: BoardView): number {
  return Math.min(Math.max(Date.parse(board.changes_at) - Date.parse(board.now), SOONEST_MS), LATEST_MS);
}

export function useBoard(household: string): UseQueryResult<BoardView> {
  return useQuery({
    queryKey: [household, 'board'],
    queryFn: () => apiFor(household)('get_board', {}),
    refetchInterval: ({ state }) => (state.data && !state.error ? untilItChanges(state.data) : AFTER_FAILURE_MS),
  });
}
