// Makes Home Assistant's users and their long-lived tokens, by the requests that its own pages send.
import { type Json, openSocket, type Socket } from './socket.ts';

const PASSWORD = 'only-for-tests';

async function post(url: string, body: object): Promise<Json> {
  const response = await fetch(url, {
    method: 'POST',
    body: body instanceof URLSearchParams ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

async function longLivedToken(url: string, code: string): Promise<string> {
  const form = new URLSearchParams({ grant_type: 'authorization_code', code, client_id: `${url}/` });
  const socket = await openSocket(url, (await post(`${url}/auth/token`, form)).access_token);
  return socket.send({ type: 'auth/long_lived_access_token', client_name: 'Tests', lifespan: 1 }).finally(socket.close);
}

/** Only the first step of onboarding. The later ones add integrations that use the internet. */
export async function createOwner(url: string) {
  const owner = { name: 'Owner', username: 'owner', password: PASSWORD, language: 'en', client_id: `${url}/` };
  return longLivedToken(url, (await post(`${url}/api/onboarding/users`, owner)).auth_code);
}

export async function createUser(url: string, asOwner: Socket['send'], username: string, admin: boolean) {
  const group_ids = [admin ? 'system-admin' : 'system-users'];
  const { user } = await asOwner({ type: 'config/auth/create', name: username, group_ids });
  const login = { username, password: PASSWORD };
  await asOwner({ type: 'config/auth_provider/homeassistant/create', user_id: user.id, ...login });
  const client_id = `${url}/`;
  const start = { client_id, handler: ['homeassistant', null], redirect_uri: client_id };
  const { flow_id } = await post(`${url}/auth/login_flow`, start);
  const { result } = await post(`${url}/auth/login_flow/${flow_id}`, { client_id, ...login });
  return { id: user.id as string, token: await longLivedToken(url, result) };
}
