// TypeScript's own types for a service worker cannot share a project with those for a page. These are all that ours uses.

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

export interface WorkerEvents {
  install: Extendable;
  activate: Extendable;
  fetch: { request: Request; respondWith(response: Promise<Response>): void; stopImmediatePropagation(): void };
  push: Extendable & { data: { json(): unknown } | null };
  notificationclick: Extendable & { notification: Notification; action: string };
}

interface WindowClient {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: OpenRequest): void;
}

/** What the worker sends to a page that is already open. */
export interface OpenRequest {
  open: string;
}

export interface WorkerScope {
  registration: {
    scope: string;
    showNotification(
      title: string,
      options: NotificationOptions & { actions: { action: string; title: string }[] },
    ): Promise<void>;
  };
  clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: boolean }): Promise<WindowClient[]>;
    claim(): Promise<void>;
    openWindow(address: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
}
