// Home Assistant's ingress is a proxy that shows the app in a frame, under a path that it names in a header.
import ipaddr from 'ipaddr.js';
import type { Language } from '../locales/translate.ts';
import type { Env } from './context.ts';
import { REQUEST_ID } from './headers.ts';
import { requestIdFrom } from './requests.ts';

export type Handler = (request: Request, env: Env['Bindings']) => Response | Promise<Response>;

/** It goes into a cookie, so nothing else is let through. */
const INGRESS_PATH = /^(\/[\w-]+)+$/;

/** Answers only the Supervisor, known by the socket's address, since anyone can send its headers. */
export function throughIngress(handle: Handler, supervisor: string, { t }: Language): Handler {
  const canonical = (address: string): string => ipaddr.process(address).toString();
  return (request, env) => {
    const peer = env.incoming?.socket.remoteAddress;
    const ingressPath = request.headers.get('X-Ingress-Path') ?? '';
    if (!peer || canonical(peer) !== canonical(supervisor) || !INGRESS_PATH.test(ingressPath))
      return new Response(t('cli.ingress_only'), {
        status: 403,
        headers: { [REQUEST_ID]: requestIdFrom(request.headers.get(REQUEST_ID)) },
      });
    return handle(request, { ...env, ingressPath });
  };
}
