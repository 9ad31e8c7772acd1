import {
  ArrowRightLeft,
  CalendarClock,
  CircleSlash,
  History,
  Pencil,
  RotateCcw,
  SkipForward,
  UserRoundCheck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import type { Action } from '../api/useAction.ts';
import { EditorSheet } from '../editor/LazyEditor.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { LogWorkSheet } from './LogWorkSheet.tsx';
import { MoveSheet } from './MoveSheet.tsx';
import { TurnSheet } from './TurnSheet.tsx';
import { isFinished, isOpen, type Task } from './tasks.ts';
import { useTakeBack } from './useTakeBack.ts';

/** What an approver can do to a round. */
export function ShareMenu({ task, action }: { task: Task; action: Action }): ReactNode {
  const t = useTranslations();
  const { api, members } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const takeBack = useTakeBack();
  const { chore, share } = task;
  const round = {
    chore: chore.id,
    round: share.round,
    member: chore.criteria === 'independent' ? share.member : undefined,
  };
  const forAll = chore.criteria === 'shared' && chore.assignees.length > 1 ? t('share.forEveryone') : undefined;

  async function skip(missed: boolean): Promise<void> {
    await api('skip', { ...round, mark_as_missed: missed });
    toast(t(missed ? 'toasts.missed' : 'toasts.skipped', { chore: chore.name }), takeBack(round));
  }

  async function reset(): Promise<void> {
    await api('reset', round);
    toast(t('toasts.reset', { chore: chore.name }), takeBack(round));
  }

  return (
    <div className="card rows">
      {share.open && !share.taken_by && members.length > 1 && (
        <MenuItem
          icon={UserRoundCheck}
          label={t('mending.someoneElse')}
          onClick={() => show(<LogWorkSheet task={task} asks="who" />)}
        />
      )}
      {share.open && (
        <MenuItem
          icon={History}
          label={t('mending.earlier')}
          onClick={() => show(<LogWorkSheet task={task} asks="when" />)}
        />
      )}
      {isOpen(task) && (
        <MenuItem
          icon={SkipForward}
          label={t('share.skip')}
          hint={forAll}
          onClick={() => action.run(() => skip(false))}
        />
      )}
      {task.look === 'late' && (
        <MenuItem
          icon={CircleSlash}
          label={t('share.markMissed')}
          hint={forAll}
          onClick={() => action.run(() => skip(true))}
        />
      )}
      <MenuItem
        icon={CalendarClock}
        label={t('share.move')}
        hint={forAll}
        onClick={() => show(<MoveSheet task={task} round={round} />)}
      />
      {chore.criteria === 'rotation' && chore.assignees.length > 1 && (
        <MenuItem
          icon={ArrowRightLeft}
          label={t('share.changeTurn')}
          onClick={() => show(<TurnSheet chore={chore} />)}
        />
      )}
      {isFinished(task) && (
        <MenuItem icon={RotateCcw} label={t('share.reset')} hint={forAll} onClick={() => action.run(reset)} />
      )}
      <MenuItem icon={Pencil} label={t('chores.edit')} onClick={() => show(<EditorSheet chore={chore} />)} />
    </div>
  );
}
