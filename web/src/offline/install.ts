import workerAddress from './worker.ts?worker&url';

/** Chromium's offer to install the app, which can be taken up once. */
type Offer = Event & { prompt(): Promise<unknown> };

let offer: Offer | undefined;

export function takeOffer(): Offer | undefined {
  const taken = offer;
  offer = undefined;
  return taken;
}

export function isInstalled(): boolean {
  return window.matchMedia('(display-mode: standalone)').matches;
}

/** Resolves once a worker is active, and fails if its files could not be fetched. */
export async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerAddress);
  const worker = registration.installing ?? registration.waiting;
  while (!registration.active) {
    if (!worker || worker.state === 'redundant') throw new Error('The service worker was not installed.');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return registration;
}

export function startInstalling(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    offer = event as Offer;
  });
  // There are no service workers on a plain-HTTP address. Whatever fails here is tried again at the next visit.
  if (navigator.serviceWorker && import.meta.env.PROD)
    window.addEventListener('load', () => activeWorker().catch(() => {}));
}
