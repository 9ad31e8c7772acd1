import { type ComponentType, lazy, type ReactNode } from 'react';
import { Unloaded } from '../ui/Notices.tsx';

/** A screen that is fetched when it is first opened. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => {
    try {
      return { default: await load() };
    } catch (error) {
      // After an upgrade the old file is gone, and only a fresh page knows the new one's name.
      const Failed = (): ReactNode => (
        <main className="splash">
          <Unloaded query={{ error, refetch: () => window.location.reload() }} />
        </main>
      );
      return { default: Failed };
    }
  });
}
