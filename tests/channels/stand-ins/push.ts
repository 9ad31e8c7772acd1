// A push service (RFC 8030) and the browsers behind it, which decrypt by RFC 8291 with nothing but node:crypto.
import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { standIn } from './loopback.ts';

function decrypt(body: Buffer, browser: ECDH, auth: Buffer) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body.readUInt8(20));
  const record = body.subarray(21 + senderKey.length);
  const derive = (key: Buffer, by: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync('sha256', key, by, info, length));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), senderKey]);
  const secret = derive(browser.computeSecret(senderKey), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The token's claims, if it was signed for that key (RFC 8292). */
export function vapidClaims(authorization: string | undefined, publicKey: string) {
  const [, head, claims = '', signature = '', k] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization ?? '') ?? [];
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  const isGenuine = verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'));
  return isGenuine && k === publicKey ? JSON.parse(Buffer.from(claims, 'base64url').toString()) : undefined;
}

interface Inbox {
  /** Statuses to answer with, before going back to 201. */
  answers: (number | 'silence')[];
  pushes: { headers: IncomingHttpHeaders; body: Buffer }[];
}

export async function pushStandIn() {
  const inboxes: Inbox[] = [];
  const counts = { connections: 0, requests: 0 };
  const server = await standIn(({ url, headers }, body, response) => {
    counts.requests += 1;
    const inbox = inboxes[Number(url?.slice(1))];
    const status = inbox ? (inbox.answers.shift() ?? 201) : 404;
    if (status === 201) inbox?.pushes.push({ headers, body });
    if (status !== 'silence') response.writeHead(status, { Location: url }).end();
  });
  server.server.on('connection', () => {
    counts.connections += 1;
  });

  function browser(origin = server.url) {
    const inbox: Inbox = { answers: [], pushes: [] };
    const own = createECDH('prime256v1');
    const auth = randomBytes(16);
    const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
    return {
      ...inbox,
      device: { name: 'Phone', endpoint: `${origin}/${inboxes.push(inbox) - 1}`, keys },
      shown: () => inbox.pushes.map(({ body }) => decrypt(body, own, auth)),
    };
  }
  return { ...server, counts, browser };
}
