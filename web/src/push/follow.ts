import type { OpenRequest } from './worker-scope.ts';

/** Goes where a tapped notification points, when the app is already open. */
export function followNotifications(): void {
  // There are no service workers on a plain-HTTP address.
  navigator.serviceWorker?.addEventListener('message', ({ data }: MessageEvent<OpenRequest>) => {
    window.location.hash = data.open;
  });
}
