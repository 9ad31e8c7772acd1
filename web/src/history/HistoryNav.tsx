import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link, useLocation } from 'wouter';
import './nav.css';

const SCREENS = [
  { key: 'history', path: '/history' },
  { key: 'statistics', path: '/statistics' },
  { key: 'fairShares', path: '/fair-shares' },
] as const;

/** Switches between the screens that share the History tab. */
export function HistoryNav(): ReactNode {
  const t = useTranslations('statistics.nav');
  const [location] = useLocation();
  return (
    <nav className="segments history-nav" aria-label={t('label')}>
      {SCREENS.map(({ key, path }) => (
        <Link key={key} href={path} aria-current={location.startsWith(path) ? 'page' : undefined}>
          {t(key)}
        </Link>
      ))}
    </nav>
  );
}
