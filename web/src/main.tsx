import '@fontsource-variable/nunito/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { IntlProvider } from 'use-intl';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { app } from '../../src/locales/en/app.ts';
import { App } from './App.tsx';
import { queryClient } from './api/session.ts';
import { followNotifications } from './push/follow.ts';

declare module 'use-intl' {
  interface AppConfig {
    Messages: typeof app;
  }
}

followNotifications();

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

// Dates reach the formatter as the household's wall-clock times, which UTC prints unchanged.
createRoot(root).render(
  <StrictMode>
    <IntlProvider locale="en-GB" messages={app} timeZone="UTC">
      <QueryClientProvider client={queryClient}>
        <Router hook={useHashLocation}>
          <App />
        </Router>
      </QueryClientProvider>
    </IntlProvider>
  </StrictMode>,
);
