import type { ReactNode } from 'react';
import { IntlProvider } from 'use-intl';
import type { app } from '../../../src/locales/en/app.ts';
import { useShown } from './current.ts';

declare module 'use-intl' {
  interface AppConfig {
    Messages: typeof app;
  }
}

export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const shown = useShown();
  // Dates reach the formatter as the household's wall-clock times, which UTC prints unchanged.
  return (
    shown && (
      <IntlProvider {...shown} timeZone="UTC">
        {children}
      </IntlProvider>
    )
  );
}
