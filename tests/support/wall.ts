import { randomUUID } from 'node:crypto';
import type { NewChore } from '../../src/schema/settings.ts';
import type { WallJob, WallMember } from '../../src/schema/wall.ts';
import { testServer } from './server.ts';

type Server = Awaited<ReturnType<typeof testServer>>;
type Client = ReturnType<Server['client']>;

const PIN = '2468';

function tabletOn(server: Server, cookie: string) {
  const { open, send, get, post } = server.client({ Cookie: cookie });
  const wall = () => get('/api/v1/wall');
  const act = async (path: string, body?: object) => (await post(`/api/v1/wall/${path}`, body)).body;
  const member = async (name: string): Promise<WallMember> =>
    (await wall()).members.find((other: WallMember) => other.name === name);
  return {
    open,
    send,
    wall,
    act,
    member,
    jobs: async (name: string) => (await member(name)).jobs,
    states: async (name: string) => (await member(name)).jobs.map((job) => `${job.name} ${job.state}`),
    tap: (name: string, { chore, owner, round }: WallJob, tap: string = randomUUID()) =>
      act('claim', { chore, member: name, for: owner, round, tap }),
    /** Returns the refusal's code, if any. */
    unlock: async (name: string, pin = PIN) => (await act('unlock', { member: name, pin })).code,
  };
}

export async function pair(server: Server, admin: Client, browser: Client = server.client()) {
  const { code, tablet: id } = (await admin.post('tablets', { name: 'Kitchen' })).body;
  const [cookie = ''] = (await browser.post('/api/v1/wall/pair', { code })).headers.get('Set-Cookie')?.split(';') ?? [];
  return { id, ...tabletOn(server, cookie), on: (other: Server) => tabletOn(other, cookie) };
}

/** The usual household, with a paired tablet. */
export async function withWall(chores?: NewChore[], given?: Parameters<typeof testServer>[0]) {
  const server = await testServer(given);
  const home = await server.household(chores);
  const setPin = (name: string) => home.sam.send('PUT', `members/${name}/pin`, { pin: PIN });
  return { server, home, setPin, tablet: await pair(server, home.sam) };
}
