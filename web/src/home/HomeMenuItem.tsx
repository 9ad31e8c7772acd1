import { HousePlug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { useHome } from './useHome.ts';

/** The one way in. Until Home Assistant is connected, only an admin sees it. */
export function HomeMenuItem(): ReactNode {
  const t = useTranslations('home');
  const { isAdmin } = useHousehold();
  const [, navigate] = useLocation();
  const status = useHome().data?.health.status ?? 'not_set_up';
  if (status === 'not_set_up' && !isAdmin) return null;
  return (
    <MenuItem icon={HousePlug} label={t('title')} hint={t('menuHint', { status })} onClick={() => navigate('/home')} />
  );
}
