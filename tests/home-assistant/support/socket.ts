// The tests' own WebSocket client, so that they do not see Home Assistant through the library that Pitchin uses.
import { once } from 'node:events';
import { WebSocket } from 'ws';

// biome-ignore lint/suspicious/noExplicitAny: Home Assistant's answers have a shape for each command.
export type Json = any;

export interface HomeEvent {
  event_type: string;
  data: Json;
  context: { id: string; user_id: string | null };
}

export type Socket = Awaited<ReturnType<typeof openSocket>>;

export async function openSocket(url: string, token: string, onEvent: (event: HomeEvent) => void = () => {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/websocket`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ type: 'auth', access_token: token }));
  const [greeting] = await once(socket, 'message');
  if (JSON.parse(greeting).type !== 'auth_ok') throw new Error(`Home Assistant refused the token: ${greeting}`);

  const waiting = new Map<number, (answer: Json) => void>();
  const closed = { error: { code: 'closed', message: 'The connection is closed.' } };
  socket.on('message', (frame) => {
    const message = JSON.parse(String(frame));
    if (message.type === 'event') onEvent(message.event);
    else waiting.get(message.id)?.(message);
  });
  // 'close' follows, and fails whatever is waiting.
  socket.on('error', () => {});
  socket.on('close', () => {
    for (const answer of waiting.values()) answer(closed);
  });

  let lastId = 0;
  return {
    async send(command: { type: string } & Record<string, unknown>): Promise<Json> {
      lastId += 1;
      const id = lastId;
      const { result, error } = await new Promise<Json>((resolve) => {
        waiting.set(id, resolve);
        socket.send(JSON.stringify({ ...command, id }), (failure) => failure && resolve(closed));
      });
      waiting.delete(id);
      if (error) throw Object.assign(new Error(`${command.type}: ${error.message}`), { code: error.code });
      return result;
    },
    close: () => socket.terminate(),
  };
}
