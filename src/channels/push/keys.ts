import { ECDH } from 'node:crypto';
import { generateVAPIDKeys } from 'web-push';

export function newPushKeys(): { public_key: string; private_key: string } {
  const { publicKey, privateKey } = generateVAPIDKeys();
  return { public_key: publicKey, private_key: privateKey };
}

/** Nothing can be encrypted for a key that is not a point on the curve. */
export function isDeviceKey(p256dh: string): boolean {
  try {
    ECDH.convertKey(Buffer.from(p256dh, 'base64url'), 'prime256v1');
    return true;
  } catch {
    return false;
  }
}
