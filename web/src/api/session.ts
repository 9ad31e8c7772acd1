import { QueryCache, QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { SessionView } from '../../../src/schema/accounts.ts';
import { api, isPassing, isSignedOut, Refused } from './client.ts';

const SESSION = 'session';

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error): void => {
      if (isSignedOut(error)) setSession(null);
    },
  }),
  defaultOptions: {
    queries: {
      // A home network with no way out still reaches the server, whatever the browser makes of it.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && (!(error instanceof Refused) || isPassing(error)),
    },
  },
});

/** Also forgets all that was read for whoever was signed in before. */
export function setSession(session: SessionView | null): void {
  window.scrollTo(0, 0);
  queryClient.setQueryData([SESSION], session);
  queryClient.removeQueries({ predicate: (query) => query.queryKey[0] !== SESSION });
}

async function readSession(): Promise<SessionView | null> {
  try {
    return await api('get_session', {});
  } catch (error) {
    if (isSignedOut(error)) return null;
    throw error;
  }
}

export function useSession(): UseQueryResult<SessionView | null> {
  return useQuery({ queryKey: [SESSION], queryFn: readSession });
}
