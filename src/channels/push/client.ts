import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import type { Id } from '../../schema/basics.ts';
import type { ChannelSettings, PushPayload, PushTarget } from '../../schema/channels.ts';
import { type AddressRules, ForbiddenAddress } from '../address-guard.ts';
import { lost, readRetryAfter, setbackOf, within } from '../http.ts';
import { type Attempt, clip, type Line, type Outgoing } from '../outgoing.ts';
import { pushLookup } from './address.ts';

const LARGEST_PAYLOAD = 3000;
const LONGEST_TITLE = 120;
/** In seconds. A phone that was off for longer should not wake to old news; the inbox has it. */
const LIFE = { urgent: 30 * 60, other: 4 * 60 * 60 };

const FORBIDDEN: Attempt = { result: 'failed', trouble: { code: 'forbidden_address' } };

export function pushPayload(household: Id, { title, text, buttons, language, chore }: Outgoing): string {
  for (let room = Math.min(text.length, LARGEST_PAYLOAD); ; room = Math.floor(room * 0.9)) {
    const payload: PushPayload = {
      title: clip(title, LONGEST_TITLE),
      text: clip(text, Math.max(room, 1)),
      household,
      buttons: buttons.slice(0, 2),
      url: chore ? `#/chores/${chore}` : '#/',
      language,
    };
    const json = JSON.stringify(payload);
    if (Buffer.byteLength(json) < LARGEST_PAYLOAD || room === 0) return json;
  }
}

function attemptOf(status: number, retryAfter: string | undefined): Attempt {
  if (status >= 200 && status < 300) return { result: 'sent' };
  if (status === 404 || status === 410) return { result: 'failed', trouble: { code: 'bad_address', number: status } };
  return setbackOf(status, readRetryAfter(retryAfter));
}

/** `bad_address` means that the subscription has ended for good. A redirect is not followed. */
export async function sendPush(
  line: Omit<Line, 'url'> & AddressRules,
  keys: ChannelSettings['push'],
  target: PushTarget,
  { payload, urgent }: { payload: string; urgent: boolean },
): Promise<Attempt> {
  const url = new URL(target.endpoint);
  const lookup = pushLookup(url, target.local ?? false, line);
  if (!lookup) return FORBIDDEN;
  const { generateRequestDetails } = await import('./library.ts');
  const { method, headers, body } = generateRequestDetails(target, payload, {
    vapidDetails: { subject: keys.subject, publicKey: keys.public_key, privateKey: keys.private_key },
    TTL: urgent ? LIFE.urgent : LIFE.other,
    urgency: urgent ? 'high' : 'normal',
  });

  const isSecure = url.protocol === 'https:';
  const post = (signal: AbortSignal): Promise<Attempt> =>
    new Promise((resolve) => {
      let connected = false;
      const options = { method, headers, signal, agent: false, lookup };
      const request = (isSecure ? secureRequest : plainRequest)(url, options, (response) => {
        resolve(attemptOf(response.statusCode ?? 0, response.headers['retry-after']));
        response.destroy();
      });
      request.on('socket', (socket) =>
        socket.once(isSecure ? 'secureConnect' : 'connect', () => {
          connected = true;
        }),
      );
      request.on('error', (error) => resolve(error instanceof ForbiddenAddress ? FORBIDDEN : lost(connected, line)));
      // An upgrade in place of an answer closes the request with neither a response nor an error.
      request.on('close', () => resolve(lost(connected, line)));
      request.end(body);
    });
  return within(line, post);
}
