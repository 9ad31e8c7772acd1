import type { PushTarget } from '../../../src/schema/channels.ts';
import { activeWorker } from '../offline/install.ts';

export type Obstacle = 'insecure' | 'homeScreen' | 'unsupported' | 'denied' | 'dismissed' | 'failed';

/** What rules push out on this device, before anything is tried. */
export function obstacleHere(): Obstacle | undefined {
  if (!window.isSecureContext) return 'insecure';
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window) return undefined;
  // Only Safari has this property. On an iPhone or iPad, push exists once the app is on the Home Screen.
  return 'standalone' in navigator && navigator.standalone === false ? 'homeScreen' : 'unsupported';
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

/** Must be called straight from a tap, or Safari refuses to ask for permission. */
export async function subscribe(publicKey: string): Promise<PushTarget | Obstacle> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') return permission === 'denied' ? 'denied' : 'dismissed';
  try {
    const { pushManager } = await activeWorker();
    // An earlier subscription may be another member's, or made with another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: bytesOf(publicKey),
    });
    const { endpoint, keys: { p256dh, auth } = {} } = subscription.toJSON();
    return endpoint && p256dh && auth ? { endpoint, keys: { p256dh, auth } } : 'failed';
  } catch {
    return 'failed';
  }
}
