import { request } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { listen } from '../channels/stand-ins/loopback.ts';
import { PASSWORD } from './passwords.ts';
import type { Server } from './world.ts';

/** The server on a loopback port. */
export async function onLoopback({ app }: Server) {
  return (await listen(getRequestListener((incoming, env) => app.fetch(incoming, env)))).url;
}

/**
 * A proxy for https://home.example/chores, as in deploy/. Not every system has a second loopback address, so each
 * visitor has a proxy port of their own, which names them as a real proxy would name its peer.
 */
export async function proxyFor(upstream: string, visitor: string) {
  const proxy = await listen((incoming, outgoing) => {
    const headers = {
      ...incoming.headers,
      host: new URL(upstream).host,
      'x-forwarded-host': 'home.example',
      'x-forwarded-proto': 'https',
      'x-forwarded-for': [incoming.headers['x-forwarded-for'] ?? [], visitor].flat().join(', '),
    };
    const path = incoming.url?.replace(/^\/chores/, '');
    const onward = request(upstream + path, { method: incoming.method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  return `${proxy.url}/chores`;
}

/** A browser, as far as cookies go. */
export function browserAt(base: string, always: Record<string, string> = {}) {
  const jar = new Map<string, string>();
  async function send(method: string, path: string, body?: object, more: Record<string, string> = {}) {
    const headers = { Cookie: [...jar].map((pair) => pair.join('=')).join('; '), ...always, ...more };
    const response = await fetch(`${base}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    for (const cookie of response.headers.getSetCookie()) jar.set(...(cookie.split(/[=;]/, 2) as [string, string]));
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  const signIn = async (username: string, password = PASSWORD, more = {}) =>
    (await send('POST', 'session', { username, password }, more)).body.code ?? 'in';
  return { jar, send, signIn };
}
