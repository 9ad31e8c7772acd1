import { CalendarDays, Gift, History, House, ListChecks, Plus, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link, useLocation } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { EditorSheet } from '../editor/LazyEditor.tsx';
import { useNeeds } from '../today/useNeeds.ts';
import logo from '../ui/logo.svg';
import { useSheets } from '../ui/Sheet.tsx';

const TABS = [
  { key: 'today', path: '/', icon: Sun },
  { key: 'chores', path: '/chores', icon: ListChecks },
  { key: 'rota', path: '/rota', icon: CalendarDays },
  { key: 'rewards', path: '/rewards', icon: Gift },
  { key: 'history', path: '/history', icon: History },
  { key: 'household', path: '/household', icon: House },
] as const;
/** The tab that each other screen belongs to. */
const UNDER: Record<string, string> = {
  '/goals': '/rewards',
  '/statistics': '/history',
  '/fair-shares': '/history',
  '/helping': '/household',
  '/away': '/household',
  '/rota': '/household',
  '/channels': '/household',
  '/home': '/household',
  '/mqtt': '/household',
  '/messages': '/household',
};

export function Tabs(): ReactNode {
  const t = useTranslations();
  const { isApprover, usesPoints } = useHousehold();
  const { show } = useSheets();
  const [location] = useLocation();
  const screen = `/${location.split('/')[1]}`;
  // A phone has room for five tabs, so the rota takes the place that rewards leave free.
  const tabs = TABS.filter(({ key }) => key !== (usesPoints() ? 'rota' : 'rewards'));
  const current = tabs.some(({ path }) => path === screen) ? screen : UNDER[screen];
  const waiting = useNeeds().count;

  return (
    <nav className="tabs">
      <span className="brand">
        <img src={logo} alt="" />
        {t('common.product')}
      </span>
      {tabs.map(({ key, path, icon: Icon }) => (
        <Link
          key={key}
          href={path}
          className="tab"
          aria-current={path === current ? 'page' : undefined}
          onClick={() => window.scrollTo(0, 0)}
        >
          <span className="tab-icon">
            <Icon />
            {key === 'today' && waiting > 0 && (
              <span className="count" aria-hidden>
                {waiting}
              </span>
            )}
          </span>
          {t(`tabs.${key}`)}
        </Link>
      ))}
      {isApprover && (
        <button type="button" className="add" aria-label={t('chores.add')} onClick={() => show(<EditorSheet />)}>
          <Plus />
          <span>{t('chores.add')}</span>
        </button>
      )}
    </nav>
  );
}
