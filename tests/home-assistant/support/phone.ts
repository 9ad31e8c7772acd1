// A phone with the companion app. Home Assistant's side is real; this takes the place of the push service and the app.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect } from 'vitest';
import { eventually } from './eventually.ts';
import type { HomeAssistant } from './home-assistant.ts';
import type { Json } from './socket.ts';

interface Push {
  message: string;
  title?: string;
  data?: { tag?: string; actions?: { action: string; title: string; uri?: string }[] } & Record<string, Json>;
}

/** The name is in lower case, with underscores. The phone belongs to the user whose token registers it. */
export async function registerPhone(ha: HomeAssistant, name: string, token: string) {
  const pushes: Push[] = [];
  const server = createServer(async (request, response) => {
    pushes.push((await json(request)) as Push);
    response.writeHead(201, { 'Content-Type': 'application/json' }).end('{}');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const post = async (path: string, body: object, headers = {}): Promise<Json> => {
    const response = await fetch(ha.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  };
  const registration = {
    app_id: 'io.homeassistant.companion.android',
    app_name: 'Home Assistant',
    app_version: '1',
    device_id: name,
    device_name: name,
    manufacturer: 'Tests',
    model: 'Phone',
    os_name: 'Android',
    os_version: '1',
    supports_encryption: false,
    app_data: { push_token: name, push_url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` },
  };
  const { webhook_id } = await post('/api/mobile_app/registrations', registration, {
    Authorization: `Bearer ${token}`,
  });
  const service = `mobile_app_${name}`;
  await eventually(async () => expect((await ha.send({ type: 'get_services' })).notify).toHaveProperty(service));

  return {
    /** In the domain `notify`. */
    service,
    pushes,
    /** Taps a notification's button. `more` is the rest of the event, such as `tag` or `reply_text`. */
    async tap(action: string, more: object = {}) {
      const data = { event_type: 'mobile_app_notification_action', event_data: { action, ...more } };
      await post(`/api/webhook/${webhook_id}`, { type: 'fire_event', data });
    },
  };
}
