// Just enough of Home Assistant and of a broker, on loopback, for setting them up to succeed.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { listen } from '../channels/stand-ins/loopback.ts';

export const HOME_TOKEN = 'home-assistant-token-0123456789';

const RESULTS: Record<string, object> = {
  get_config: { state: 'RUNNING', location_name: 'Home', version: '2026.12.2', unit_system: { temperature: '°C' } },
  'auth/current_user': { is_admin: true },
  get_services: { notify: { mobile_app_pixel: {} } },
  'config/entity_registry/list_for_display': { entities: [] },
  'config/device_registry/list': [],
  'config/area_registry/list': [],
};

export async function homeStandIn() {
  const standIn = await listen();
  new WebSocketServer({ server: standIn.server }).on('connection', (socket) => {
    const say = (message: object) => socket.send(JSON.stringify(message));
    say({ type: 'auth_required' });
    socket.on('message', (frame) => {
      const { id, type, access_token } = JSON.parse(String(frame));
      if (type === 'auth')
        return say({ type: access_token === HOME_TOKEN ? 'auth_ok' : 'auth_invalid', message: access_token });
      say({ id, type: 'result', success: true, result: RESULTS[type] ?? {} });
      if (type === 'subscribe_entities') say({ id, type: 'event', event: { a: {} } });
    });
  });
  return standIn;
}

/** Lets anyone in, and acknowledges a short message. */
export async function brokerStandIn() {
  const server = createServer((socket) => {
    let heard = Buffer.alloc(0);
    socket.on('error', () => {});
    socket.on('data', (chunk) => {
      heard = Buffer.concat([heard, chunk]);
      while (heard.length >= 2 && heard.length >= 2 + heard.readUInt8(1)) {
        const [type, body] = [heard.readUInt8(0) >> 4, heard.subarray(2, 2 + heard.readUInt8(1))];
        heard = heard.subarray(2 + body.length);
        if (type === 1) socket.write(Uint8Array.of(0x20, 3, 0, 0, 0));
        if (type === 3) socket.write(Uint8Array.of(0x40, 2, ...body.subarray(2 + body.readUInt16BE()).subarray(0, 2)));
      }
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `mqtt://127.0.0.1:${port}` };
}
