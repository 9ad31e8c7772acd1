import {
  CalendarDays,
  Download,
  Eraser,
  HeartHandshake,
  History,
  MessagesSquare,
  Plug,
  Settings,
  Tablet,
  TreePalm,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { BackupsSheet } from '../backups/BackupsSheet.tsx';
import { HomeMenuItem } from '../home/HomeMenuItem.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { TabletsSheet } from '../wall/manage/TabletsSheet.tsx';
import { downloadExport } from './download.ts';
import { EraseListSheet } from './EraseSheet.tsx';
import { SettingsSheet } from './SettingsSheet.tsx';
import { TokensSheet } from './TokensSheet.tsx';

export function ManageMenu(): ReactNode {
  const t = useTranslations('household');
  const words = useTranslations();
  const { isApprover, isAdmin } = useHousehold();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  return (
    <Section title={t('manage')}>
      <div className="card rows">
        <MenuItem
          icon={HeartHandshake}
          label={t('helping')}
          hint={t('helpingHint')}
          onClick={() => navigate('/helping')}
        />
        <MenuItem
          icon={CalendarDays}
          label={words('rota.title')}
          hint={words('rota.menuHint')}
          onClick={() => navigate('/rota')}
        />
        {isApprover && (
          <MenuItem
            icon={TreePalm}
            label={words('timeAway.title')}
            hint={words('timeAway.menuHint')}
            onClick={() => navigate('/away')}
          />
        )}
        {isApprover && <MenuItem icon={Settings} label={t('settings')} onClick={() => show(<SettingsSheet />)} />}
        {isAdmin && (
          <MenuItem
            icon={MessagesSquare}
            label={t('channels')}
            hint={t('channelsHint')}
            onClick={() => navigate('/channels')}
          />
        )}
        <HomeMenuItem />
        {isAdmin && <AdminItems />}
      </div>
    </Section>
  );
}

function AdminItems(): ReactNode {
  const t = useTranslations('household');
  const words = useTranslations();
  const tablets = useTranslations('wall.tablets');
  const { board, settings } = useHousehold();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  const action = useAction(useToast());

  async function download(): Promise<void> {
    await downloadExport(`pitchin-${board.today}.json`, settings.id);
  }

  return (
    <>
      <MenuItem icon={Tablet} label={tablets('title')} hint={tablets('hint')} onClick={() => show(<TabletsSheet />)} />
      <MenuItem icon={Plug} label={t('tokens')} hint={t('tokensHint')} onClick={() => show(<TokensSheet />)} />
      <MenuItem icon={Webhook} label={t('webhooks')} hint={t('webhooksHint')} onClick={() => navigate('/webhooks')} />
      <MenuItem icon={Download} label={t('export')} hint={t('exportHint')} onClick={() => action.run(download)} />
      <MenuItem
        icon={History}
        label={words('backups.title')}
        hint={words('backups.hint')}
        onClick={() => show(<BackupsSheet />)}
      />
      <MenuItem
        icon={Eraser}
        label={words('erasure.menu')}
        hint={words('erasure.menuHint')}
        onClick={() => show(<EraseListSheet />)}
      />
    </>
  );
}
