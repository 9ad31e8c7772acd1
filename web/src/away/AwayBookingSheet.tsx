import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { BookingView } from '../../../src/schema/availability.ts';
import { useHousehold } from '../api/household.ts';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { addDays } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { toggled } from '../ui/toggled.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';

/** A holiday for one member or for all, from every chore or from some. Whoever is no approver asks for their own. */
export function AwayBookingSheet({ who }: { who: string[] }): ReactNode {
  const t = useTranslations('timeAway');
  const general = useTranslations();
  const { api, board, me, members, isApprover } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [chosen, setChosen] = useState(who);
  const [from, setFrom] = useState(addDays(board.today, 1));
  const [until, setUntil] = useState(addDays(board.today, 7));
  const [some, setSome] = useState<string[] | null>(null);
  const theirs = board.chores.filter(({ assignees }) => assignees.some((id) => chosen.includes(id)));
  const chores = some?.filter((id) => theirs.some((chore) => chore.id === id)) ?? null;

  async function book(): Promise<void> {
    const holiday = { members: chosen, from, until, chores };
    await api('book_holiday', holiday);
    // Whoever had booked these very days already keeps them.
    const isSame = (old: BookingView): boolean => old.from === from && old.until === until && !old.chores && !chores;
    const added = members
      .filter(({ id, bookings }) => chosen.includes(id) && !bookings.some(isSame))
      .map(({ id }) => id);
    // Days that are over stay forgiven, so nothing may promise to undo them.
    const canUndo = from >= board.today && added.length > 0;
    toast(t('booked'), canUndo ? () => api('cancel_holiday', { ...holiday, members: added }) : undefined);
  }

  async function ask(): Promise<void> {
    await api('request_pause', { member: me.id, from, until });
    toast(general('toasts.asked'), () => api('decline_pause', { member: me.id }));
  }

  function moveStart(day: string): void {
    setFrom(day);
    if (day > until) setUntil(day);
  }

  return (
    <Sheet
      title={isApprover ? t('book') : general('away.askTitle')}
      error={action.error}
      onSubmit={() => action.run(isApprover ? book : ask)}
      footer={
        <Button
          type="submit"
          tone="primary"
          disabled={chosen.length === 0 || chores?.length === 0}
          aria-busy={action.busy}
        >
          {isApprover ? t('confirm') : general('away.ask')}
        </Button>
      }
    >
      {isApprover && members.length > 1 && (
        <FacePicker label={t('who')} members={members} chosen={chosen} onTap={(id) => setChosen(toggled(chosen, id))} />
      )}
      <div className="pair">
        <TextField type="date" required label={t('first')} value={from} onChange={moveStart} />
        <TextField type="date" required min={from} label={t('last')} value={until} onChange={setUntil} />
      </div>
      {from !== '' && from < board.today && <p className="hint">{t('past')}</p>}
      {isApprover && (
        <Choice
          layout="chips"
          label={t('what')}
          options={[
            { value: false, label: t('all') },
            { value: true, label: t('some') },
          ]}
          value={some !== null}
          onChange={(only) => setSome(only ? [] : null)}
        />
      )}
      {some && (
        <fieldset className="chips" aria-label={t('what')}>
          {theirs.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              className="chip"
              aria-pressed={some.includes(id)}
              onClick={() => setSome(toggled(some, id))}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
    </Sheet>
  );
}
