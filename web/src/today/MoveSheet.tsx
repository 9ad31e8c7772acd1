import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Args } from '../api/client.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { addDays, dateOf, timeOf, written } from '../time/calendar.ts';
import { MoveFields } from '../time/MoveFields.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import type { Task } from './tasks.ts';
import { useTakeBack } from './useTakeBack.ts';

export function MoveSheet({ task, round }: { task: Task; round: Omit<Args<'set_due'>, 'due'> }): ReactNode {
  const t = useTranslations();
  const { api, board } = useHousehold();
  const words = useTimeWords();
  const toast = useToast();
  const takeBack = useTakeBack();
  const action = useSheetAction();
  const { chore, share } = task;
  const [date, setDate] = useState(addDays(share.due && task.look !== 'late' ? dateOf(share.due) : board.today, 1));
  const [time, setTime] = useState(timeOf(share.due ?? ''));
  const soon = [0, 1, 2].map((days) => addDays(board.today, days));

  async function move(due: string | null): Promise<void> {
    await api('set_due', { ...round, due });
    toast(
      due
        ? t('toasts.moved', { chore: chore.name, when: words.moment(due) })
        : t('toasts.undated', { chore: chore.name }),
      takeBack({ chore: chore.id, member: round.member }),
    );
  }

  return (
    <Sheet
      title={t('share.move')}
      subtitle={chore.name}
      figure={<ChoreTile chore={chore} />}
      error={action.error}
      onSubmit={() => action.run(() => move(written(date, time)))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('share.moveIt')}
        </Button>
      }
    >
      <Choice
        hideLabel
        layout="chips"
        label={t('share.move')}
        options={soon.map((value) => ({ value, label: words.day(value) }))}
        value={date}
        onChange={setDate}
      />
      <MoveFields date={date} time={time} onDate={setDate} onTime={setTime} />
      {share.due && !chore.repeat && !chore.repeat_after && (
        <Button tone="plain" onClick={() => action.run(() => move(null))}>
          {t('share.noDate')}
        </Button>
      )}
    </Sheet>
  );
}
