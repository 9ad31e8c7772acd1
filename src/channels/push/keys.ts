import { ECDH } from 'node:crypto';

export async function newPushKeys(): Promise<{ public_key: string; private_key: string }> {
  const { generateVAPIDKeys } = await import('./library.ts');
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
