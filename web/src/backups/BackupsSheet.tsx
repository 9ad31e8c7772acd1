import { useQuery, useQueryClient } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { BackupView } from '../../../src/schema/backups.ts';
import { useHousehold } from '../api/household.ts';
import { IconButton } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';

export function BackupsSheet(): ReactNode {
  const t = useTranslations('backups');
  const { api, settings } = useHousehold();
  const backups = useQuery({ queryKey: [settings.id, 'backups'], queryFn: () => api('list_backups', {}) });
  return (
    <Sheet title={t('title')}>
      <p className="soft">{t('text')}</p>
      {!backups.data && <Unloaded query={backups} rows={3} />}
      {backups.data?.length === 0 && <p>{t('none')}</p>}
      {backups.data && backups.data.length > 0 && (
        <ul className="card rows">
          {backups.data.map((backup) => (
            <BackupRow key={backup.id} backup={backup} />
          ))}
        </ul>
      )}
    </Sheet>
  );
}

function BackupRow({ backup }: { backup: BackupView }): ReactNode {
  const t = useTranslations('backups');
  const { api, settings } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const queries = useQueryClient();
  const when = useFormatter().dateTime(new Date(backup.at), {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: settings.time_zone,
  });

  async function restore(): Promise<void> {
    await api('restore_backup', { backup: backup.id });
    await queries.invalidateQueries();
    toast(t('done'));
  }

  const confirm = (
    <ConfirmSheet
      title={t('confirmTitle', { when })}
      text={t('confirmText')}
      confirm={t('confirm')}
      onConfirm={restore}
    />
  );
  return (
    <li className="row">
      <span className="grow">
        <span className="row-title clamp">{when}</span>
        <span className="hint clamp">{t(`reasons.${backup.reason}`)}</span>
      </span>
      <IconButton icon={History} label={t('restore', { when })} onClick={() => show(confirm)} />
    </li>
  );
}
