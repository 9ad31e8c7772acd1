import { Archive, ArchiveRestore, ChartColumn, History, Pencil, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { EditorSheet } from '../editor/LazyEditor.tsx';
import { historyPath } from '../history/path.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { statisticsPath } from '../statistics/path.ts';
import { TaskList } from '../today/TaskRow.tsx';
import { taskOf } from '../today/tasks.ts';
import { Button } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Points } from '../ui/Points.tsx';
import { Gone, Sheet, useSheets } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { Tags } from './Tags.tsx';
import { useArchive } from './useArchive.ts';

export function ChoreSheet({ choreId }: { choreId: string }): ReactNode {
  const t = useTranslations();
  const household = useHousehold();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  const action = useSheetAction();
  const archive = useArchive();
  const chore = household.chore(choreId);
  if (!chore) return <Gone />;

  const footer = (
    <div className="pair">
      <Button icon={History} onClick={() => navigate(historyPath({ chore: chore.id }))}>
        {t('tabs.history')}
      </Button>
      {household.isApprover && (
        <Button tone="primary" icon={Pencil} onClick={() => show(<EditorSheet chore={chore} />)}>
          {t('common.edit')}
        </Button>
      )}
    </div>
  );
  return (
    <Sheet
      title={chore.name}
      figure={<ChoreTile chore={chore} />}
      subtitle={
        <>
          <Points amount={chore.points} />
          <Tags chore={chore} />
        </>
      }
      error={action.error}
      footer={footer}
    >
      <p className="callout">{chore.archived ? t('organising.archive.note') : chore.summary}</p>
      {chore.description && <p className="prose">{chore.description}</p>}
      {chore.shares.length > 0 && !chore.archived && (
        <TaskList names="member" tasks={chore.shares.map((share) => taskOf(household.board, chore, share))} />
      )}
      <div className="card rows">
        <MenuItem
          icon={ChartColumn}
          label={t('common.statistics')}
          onClick={() => navigate(statisticsPath({ chore: chore.id }))}
        />
        {!chore.archived && (
          <MenuItem
            icon={QrCode}
            label={t('organising.codes.openOne')}
            onClick={() => navigate(`/chores/codes/${chore.id}`)}
          />
        )}
        {household.isApprover && (
          <MenuItem
            icon={chore.archived ? ArchiveRestore : Archive}
            label={t(chore.archived ? 'organising.archive.bringBack' : 'organising.archive.do')}
            hint={chore.archived ? undefined : t('organising.archive.hint')}
            onClick={() => action.run(() => archive(chore))}
          />
        )}
      </div>
    </Sheet>
  );
}
