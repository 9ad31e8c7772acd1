import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { addDays } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

function toggled(ids: string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

/** A holiday for one member or for all, from every chore or from some. */
export function AwayBookingSheet({ who }: { who: string[] }): ReactNode {
  const t = useTranslations('timeAway');
  const { api, board, members } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [chosen, setChosen] = useState(who);
  const [from, setFrom] = useState(addDays(board.today, 1));
  const [until, setUntil] = useState(addDays(board.today, 7));
  const [some, setSome] = useState<string[] | null>(null);
  const theirs = board.chores.filter(({ assignees }) => assignees.some((id) => chosen.includes(id)));
  const chores = some?.filter((id) => theirs.some((chore) => chore.id === id)) ?? null;

  async function book(): Promise<void> {
    // Booking the same days twice is harmless, so a retry after a failure halfway is too.
    for (const member of chosen) await api('pause', { member, from, until, chores });
    toast(t('booked'));
  }

  function moveStart(day: string): void {
    setFrom(day);
    if (day > until) setUntil(day);
  }

  return (
    <Sheet
      title={t('book')}
      error={action.error}
      onSubmit={() => action.run(book)}
      footer={
        <Button
          type="submit"
          tone="primary"
          disabled={chosen.length === 0 || chores?.length === 0}
          aria-busy={action.busy}
        >
          {t('confirm')}
        </Button>
      }
    >
      <FacePicker label={t('who')} members={members} chosen={chosen} onTap={(id) => setChosen(toggled(chosen, id))} />
      <div className="pair">
        <TextField type="date" required label={t('first')} value={from} onChange={moveStart} />
        <TextField type="date" required min={from} label={t('last')} value={until} onChange={setUntil} />
      </div>
      {from !== '' && from < board.today && <p className="hint">{t('past')}</p>}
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
