import { Gift, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link, useLocation } from 'wouter';

const PARTS = [
  { key: 'shop', path: '/rewards', icon: Gift },
  { key: 'goals', path: '/goals', icon: Trophy },
] as const;

/** The switch at the top of both halves of the Rewards tab. */
export function RewardsNav(): ReactNode {
  const t = useTranslations();
  const [location] = useLocation();
  return (
    <nav className="segments" aria-label={t('tabs.rewards')}>
      {PARTS.map(({ key, path, icon: Icon }) => (
        <Link key={key} href={path} aria-current={location.startsWith(path) ? 'page' : undefined}>
          <Icon />
          {t(`rewards.${key}`)}
        </Link>
      ))}
    </nav>
  );
}
