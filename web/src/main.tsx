import '@fontsource-variable/nunito/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import './styles/overlays.css';
import './styles/large-text.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './App.tsx';
import { queryClient } from './api/session.ts';
import { firstLocale, showIn } from './language/current.ts';
import { InLanguage } from './language/InLanguage.tsx';
import { startOffline } from './offline/start.ts';
import { recoverFromCrash } from './offline/upgrade.ts';
import { followNotifications } from './push/follow.ts';
import { keepFocus } from './ui/keep-focus.ts';

void showIn(firstLocale());
followNotifications();
startOffline();
keepFocus();

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

createRoot(root, { onUncaughtError: recoverFromCrash }).render(
  <StrictMode>
    <InLanguage>
      <QueryClientProvider client={queryClient}>
        <Router hook={useHashLocation}>
          <App />
        </Router>
      </QueryClientProvider>
    </InLanguage>
  </StrictMode>,
);
