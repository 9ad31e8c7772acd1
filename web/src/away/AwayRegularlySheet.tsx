import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Away } from '../../../src/schema/availability.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { DurationField } from '../editor/DurationField.tsx';
import { addDays, dateOf, timeOf, written } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

const EVERY_SO_MANY_WEEKS = /^FREQ=WEEKLY(?:;INTERVAL=(\d+))?$/;

export function AwayRegularlySheet({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('timeAway.regular');
  const general = useTranslations();
  const { api, board } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const usual = { start: addDays(board.today, 1), repeat: 'FREQ=WEEKLY;INTERVAL=2', for: '7d' };
  const [away, setAway] = useState<Away>(member.away ?? usual);
  const [date, setDate] = useState(dateOf(away.start));
  const [time, setTime] = useState(timeOf(away.start));
  const weekly = EVERY_SO_MANY_WEEKS.exec(away.repeat);

  async function save(chosen: Away | null): Promise<void> {
    await api('edit_member', { member: member.id, away: chosen });
    toast(general('toasts.saved'));
  }

  return (
    <Sheet
      title={t('title')}
      subtitle={member.name}
      error={action.error}
      onSubmit={() => action.run(() => save({ ...away, start: written(date, time) }))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {general('common.save')}
        </Button>
      }
    >
      <div className="pair">
        <TextField type="date" required label={t('start')} value={date} onChange={setDate} />
        <TextField type="time" label={t('time')} value={time} onChange={setTime} />
      </div>
      <DurationField label={t('length')} value={away.for} onChange={(length) => setAway({ ...away, for: length })} />
      {weekly ? (
        <NumberField
          label={t('every')}
          hint={t('everyHint')}
          min={1}
          step={1}
          value={Number(weekly[1] ?? 1)}
          onChange={(weeks) => setAway({ ...away, repeat: `FREQ=WEEKLY;INTERVAL=${Math.abs(Math.trunc(weeks))}` })}
        />
      ) : (
        <p className="hint">{t('custom', { rule: away.repeat })}</p>
      )}
      {member.away && (
        <Button tone="plain" onClick={() => action.run(() => save(null))}>
          {t('stop')}
        </Button>
      )}
    </Sheet>
  );
}
