import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { dateOf, written } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { isPooled, type Task } from './tasks.ts';
import { useTakeBack } from './useTakeBack.ts';

/** An approver notes work that nobody ticked off: who did it, and when. `asks` is the question they came with. */
export function LogWorkSheet({ task, asks }: { task: Task; asks: 'who' | 'when' }): ReactNode {
  const t = useTranslations();
  const { api, board, members, member, usesPoints } = useHousehold();
  const toast = useToast();
  const takeBack = useTakeBack();
  const action = useSheetAction();
  const { chore, share } = task;
  const [who, setWho] = useState(asks === 'when' && !task.anyone ? task.doer : undefined);
  const [earlier, setEarlier] = useState(asks === 'when');
  const [date, setDate] = useState(share.due && task.look === 'late' ? dateOf(share.due) : board.today);
  const [time, setTime] = useState('');

  // On a first-come chore, every assignee has a share of their own to finish.
  const owner = isPooled(task) && who && chore.assignees.includes(who) ? who : share.member;
  const standsIn = who !== undefined && who !== owner;
  const able = members.filter(({ id, paused }) => !paused && (!share.taken_by || id === share.taken_by));
  const candidates = asks === 'who' && !task.anyone ? able.filter(({ id }) => id !== task.doer) : able;

  async function log(doer: string): Promise<void> {
    const made_at = earlier ? written(date, time) : undefined;
    const work = { chore: chore.id, member: doer, for: owner, round: share.round, made_at };
    const { claim } = await api(standsIn ? 'stand_in' : 'complete', work);
    toast(t('mending.logged', { name: member(doer).name, chore: chore.name }), takeBack({ chore: chore.id, claim }));
  }

  return (
    <Sheet
      title={t(asks === 'who' ? 'mending.someoneElse' : 'mending.earlier')}
      subtitle={chore.name}
      figure={<ChoreTile chore={chore} />}
      error={action.error}
      onSubmit={() => who && action.run(() => log(who))}
      footer={
        <Button type="submit" tone="done" disabled={!who} aria-busy={action.busy}>
          {t('mending.markDone')}
        </Button>
      }
    >
      <FacePicker label={t('mending.who')} members={candidates} chosen={who ? [who] : []} onTap={setWho} />
      {asks === 'who' && (
        <Choice
          layout="chips"
          label={t('mending.when')}
          options={[
            { value: false, label: t('mending.justNow') },
            { value: true, label: t('mending.before') },
          ]}
          value={earlier}
          onChange={setEarlier}
        />
      )}
      {earlier && (
        <div className="pair">
          <TextField type="date" required max={board.today} label={t('mending.day')} value={date} onChange={setDate} />
          <TextField type="time" required label={t('mending.time')} value={time} onChange={setTime} />
        </div>
      )}
      {standsIn && chore.points > 0 && usesPoints(who) && usesPoints(owner) && (
        <p className="hint">
          {t('mending.pays', { dated: String(share.due !== null), owner: member(owner).name, name: member(who).name })}
        </p>
      )}
    </Sheet>
  );
}
