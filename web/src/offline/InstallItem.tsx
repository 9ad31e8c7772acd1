import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { isInstalled, takeOffer } from './install.ts';

function howHere(): 'insecure' | 'framed' | 'safari' | 'menu' {
  if (!window.isSecureContext) return 'insecure';
  if (window.top !== window) return 'framed';
  // Only Safari has this property.
  return 'standalone' in navigator ? 'safari' : 'menu';
}

/** The menu's entry that installs the app, or says how to, or why this address rules it out. */
export function InstallItem(): ReactNode {
  const t = useTranslations('offline.install');
  const { show } = useSheets();
  const how = howHere();
  if (isInstalled() && how !== 'insecure') return null;

  function install(): void {
    const offer = takeOffer();
    if (offer) void offer.prompt();
    else
      show(
        <Sheet title={t('title')}>
          <p>{t(how)}</p>
          {how === 'insecure' && <p className="callout">{t('getHttps')}</p>}
        </Sheet>,
      );
  }

  const hint = t(how === 'insecure' ? 'needsHttps' : 'hint');
  return <MenuItem icon={Smartphone} label={t('title')} hint={hint} onClick={install} />;
}
