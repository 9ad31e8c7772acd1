import { type ComponentType, lazy, type ReactNode } from 'react';
import { isOutdated } from '../offline/upgrade.ts';
import { Unloaded } from '../ui/Notices.tsx';

/** Without a service worker or a server, a reload would put the browser's error page in place of the app. */
async function reloadIfPossible(): Promise<void> {
  const canLoad =
    navigator.serviceWorker?.controller ||
    (await isOutdated().then(
      () => true,
      () => false,
    ));
  if (canLoad) window.location.reload();
}

/** A screen that is fetched when it is first opened. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => {
    try {
      return { default: await load() };
    } catch (error) {
      // After an upgrade the old file is gone, and only a fresh page knows the new one's name.
      if (await isOutdated().catch(() => false)) {
        window.location.reload();
        return { default: (): ReactNode => null };
      }
      const Failed = (): ReactNode => (
        <main className="splash">
          <Unloaded query={{ error, refetch: reloadIfPossible }} />
        </main>
      );
      return { default: Failed };
    }
  });
}
