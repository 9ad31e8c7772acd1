// Stand-ins for Home Assistant's Supervisor, from its developer docs and its published behaviour.
import { once } from 'node:events';
import { createServer, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export const SUPERVISOR_TOKEN = 'token-of-the-app';
export const INGRESS_PATH = '/api/hassio_ingress/Zm9v-YmFy_0123';

async function listening(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

interface Surroundings {
  /** The app's ports, such as `{ '8420/tcp': 8420 }`. */
  network?: Record<string, number | null>;
  mqtt?: object;
}

/** The part of its API that an app may use without asking for more rights. */
export async function supervisorApi({ network, mqtt }: Surroundings = {}) {
  const answers: Record<string, object | undefined> = {
    '/info': { hostname: 'homeassistant', arch: 'amd64' },
    '/addons/self/info': { hostname: 'local-pitchin', network: network ?? null },
    '/services/mqtt': mqtt,
  };
  const port = await listening(({ url = '', headers }, response) => {
    const data = answers[url];
    if (headers.authorization !== `Bearer ${SUPERVISOR_TOKEN}`) response.writeHead(401).end();
    else if (!(url in answers)) response.writeHead(403).end();
    else if (data) response.end(JSON.stringify({ result: 'ok', data }));
    else response.writeHead(400).end(JSON.stringify({ result: 'error', message: 'Service not enabled' }));
  });
  return { url: `http://127.0.0.1:${port}` };
}

/** Home Assistant and the Supervisor together, as a browser meets them: `/panel` frames the app on this port. */
export async function ingressProxy(appPort: number) {
  const strays: { url: string; cookie?: string }[] = [];
  const port = await listening((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (url === '/panel') {
      outgoing.writeHead(200, {
        'Content-Type': 'text/html',
        'Set-Cookie': 'ingress_session=1; Path=/api/hassio_ingress/; SameSite=Strict',
      });
      const frame = `<iframe src="${INGRESS_PATH}/" style="border:0;width:100%;height:100vh"></iframe>`;
      return outgoing.end(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${frame}`);
    }
    if (!url.startsWith(`${INGRESS_PATH}/`)) {
      strays.push({ url, cookie: headers.cookie });
      return outgoing.writeHead(404).end();
    }
    if (!/(^| )ingress_session=/.test(headers.cookie ?? '')) return outgoing.writeHead(401).end();

    // With `ingress_stream` a body comes with no length. Compression is undone on the way, as is a type's charset.
    const { 'content-length': _length, 'accept-encoding': _encoding, ...kept } = headers;
    const added = {
      ...(method === 'POST' && { 'transfer-encoding': 'chunked' }),
      'x-ingress-path': INGRESS_PATH,
      'x-forwarded-host': headers.host,
      'x-forwarded-proto': 'http',
      'x-remote-user-id': '0123456789abcdef',
      'x-remote-user-name': 'ana',
    };
    const target = { host: '127.0.0.1', port: appPort, path: url.slice(INGRESS_PATH.length), method };
    const forwarded = request({ ...target, headers: { ...kept, ...added } }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, {
        ...answer.headers,
        'content-type': answer.headers['content-type']?.split(';')[0] ?? 'application/octet-stream',
        'x-frame-options': 'SAMEORIGIN',
        'referrer-policy': 'no-referrer',
      });
      outgoing.flushHeaders();
      answer.pipe(outgoing);
    });
    forwarded.on('error', () => outgoing.destroy());
    return incoming.pipe(forwarded);
  });
  return { url: `http://127.0.0.1:${port}`, strays };
}
