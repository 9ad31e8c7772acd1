import { issueSetUpLink } from '../../src/managers/accounts/links.ts';
import { listHouseholds } from '../../src/store/households.ts';
import { bytesOf } from '../formats/reading.ts';
import { testServer } from '../support/server.ts';

export const LEES = {
  members: [{ name: 'Ana', points: 12.5 }, { name: 'Ben' }, { name: 'Pat', admin: true }],
  chores: [{ name: 'Dishes', points: 5, assignees: ['Ana'], due: '2027-03-01T18:00', repeat: 'FREQ=DAILY' }],
  rewards: [{ name: 'Cinema', cost: 40 }],
};

/** A server, and the holder of a set-up link on it, whose browser is in Lisbon. */
export async function settingUp(options: Parameters<typeof testServer>[0] = {}) {
  const server = await testServer(options);
  const { secret } = await issueSetUpLink(server.households, { firstRun: true });
  const sending =
    (path: string) =>
    (file: unknown, query: Record<string, string> = {}, headers: Record<string, string> = {}) =>
      server
        .client({ 'Pitchin-Link': secret, ...headers })
        .post(
          `/api/v1/links/${path}?${new URLSearchParams({ fallback_time_zone: 'Europe/Lisbon', ...query })}`,
          bytesOf(file),
        );
  const join = async (username = 'importer') => {
    const joined = await server.client().post('/api/v1/links/join', { secret, username, password: 'a good password' });
    const Cookie = joined.headers.get('set-cookie')?.split(';')[0] ?? '';
    return { ...joined, ...server.client({ Cookie }, joined.body.household) };
  };
  const stored = () => listHouseholds(server.store, 10);
  return { server, secret, preview: sending('preview_import'), confirm: sending('import'), join, stored };
}
