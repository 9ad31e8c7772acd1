import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { isOnTheDay, onTheDay, USUAL_NAG, WHENEVER } from '../../../src/engines/editor/draft.ts';
import { readDuration, type When, withKind } from '../../../src/engines/editor/when.ts';
import { useHousehold } from '../api/household.ts';
import { timeOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { NumberField, TextField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { DurationField } from './DurationField.tsx';
import type { FoldProps } from './RuleFolds.tsx';

const USUAL_HOURS = 2;
const USUAL_EVENING = '18:00';
const USUAL_REMINDER = '30m';
const EVENING_REMINDER = '6h';

export function EarliestStart({ settings, when, set }: FoldProps & { when: When }): ReactNode {
  const t = useTranslations('editor.earliest');
  // Typing 19 on the way to 190 must not turn into "on the day" and take the field away.
  const [counting, setCounting] = useState(false);
  const hours = settings.claim_window_hours;
  const [from] = settings.claims_from;
  const words = useTimeWords();
  const presets = {
    any: WHENEVER,
    day: onTheDay(when),
    from: { ...WHENEVER, claims_from: [USUAL_EVENING] },
    hours: { ...WHENEVER, claim_window_hours: USUAL_HOURS },
  };
  const byClock = from && !isOnTheDay(settings, when) ? 'from' : settings.due_day_only ? 'day' : 'any';
  const answer = counting || hours > 0 ? 'hours' : byClock;
  const dueTime = timeOf(settings.due ?? '');

  function said(): string {
    if (answer === 'hours') return t('hoursBefore', { hours });
    if (answer !== 'from' || !from) return t(answer);
    return t('fromAnswer', {
      time: words.clock(`2000-01-01T${from}`),
      before: String(dueTime !== '' && from >= dueTime),
    });
  }

  function choose(value: keyof typeof presets): void {
    setCounting(value === 'hours');
    set(presets[value]);
  }

  return (
    <Fold label={t('title')} answer={said()}>
      <Choice
        hideLabel
        label={t('title')}
        options={(['any', 'day', 'from', 'hours'] as const).map((value) => ({ value, label: t(value) }))}
        value={answer}
        onChange={choose}
      />
      {answer === 'from' && (
        <TextField
          type="time"
          required
          label={t('fromTime')}
          hint={dueTime && t('fromHint')}
          value={from ?? ''}
          onChange={(time) => time && set({ claims_from: [time] })}
        />
      )}
      {answer === 'hours' && (
        <NumberField
          label={t('howMany')}
          step="any"
          value={hours}
          onFocus={() => setCounting(true)}
          onChange={(claim_window_hours) => set({ claim_window_hours })}
        />
      )}
    </Fold>
  );
}

export function DueSoon({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('editor');
  const usual = settings.due && timeOf(settings.due) ? '1h' : '1d';
  const { every: count, unit } = readDuration(settings.due_window ?? usual);
  return (
    <Fold label={t('dueSoon.title')} answer={t('dueSoon.before', { count, unit: t(`when.units.${unit}`, { count }) })}>
      <Switch
        label={t('dueSoon.follow')}
        hint={t('dueSoon.followHint')}
        checked={settings.due_window === null}
        onChange={(follows) => set({ due_window: follows ? null : usual })}
      />
      {settings.due_window !== null && (
        <DurationField
          label={t('dueSoon.count')}
          value={settings.due_window}
          onChange={(due_window) => set({ due_window })}
        />
      )}
    </Fold>
  );
}

export function Reminders({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('editor');
  const { remind_before: before, announce_window: announces, nag_every: nag } = settings;
  const { every: count, unit } = readDuration(before ?? USUAL_REMINDER);
  const lead = t('dueSoon.before', { count, unit: t(`when.units.${unit}`, { count }) });
  // A date alone is due at midnight, and a reminder goes through quiet hours.
  const usual = settings.due && !timeOf(settings.due) ? EVENING_REMINDER : USUAL_REMINDER;
  return (
    <Fold
      label={t('reminders.title')}
      answer={before ? lead : t(announces ? 'reminders.whenDue' : nag ? 'reminders.whileLate' : 'more.none')}
    >
      <Switch
        label={t('reminders.remind')}
        hint={t('reminders.remindHint')}
        checked={before !== null}
        onChange={(reminds) => set({ remind_before: reminds ? usual : null })}
      />
      {before !== null && (
        <DurationField label={t('dueSoon.count')} value={before} onChange={(remind_before) => set({ remind_before })} />
      )}
      <Switch
        label={t('reminders.announce')}
        hint={t('reminders.announceHint')}
        checked={announces}
        onChange={(announce_window) => set({ announce_window })}
      />
      {(settings.overdue === 'blocking' || nag) && (
        <Switch
          label={t('reminders.nag')}
          checked={nag !== null}
          onChange={(nags) => set({ nag_every: nags ? USUAL_NAG : null })}
        />
      )}
      {nag !== null && (
        <DurationField label={t('when.every')} value={nag} onChange={(nag_every) => set({ nag_every })} />
      )}
    </Fold>
  );
}

export function ScheduleDetails({ when, onChange }: { when: When; onChange(when: When): void }): ReactNode {
  const t = useTranslations('editor.details');
  const { today } = useHousehold().board;
  if (when.kind === 'custom') return null;
  const startsUnasked = when.kind === 'daily' || when.kind === 'days';
  return (
    <Fold label={t(startsUnasked ? 'startAndRule' : 'rule')}>
      {startsUnasked && (
        <TextField
          type="date"
          required
          label={t('start')}
          value={when.date}
          onChange={(date) => onChange({ ...when, date })}
        />
      )}
      <p className="hint">{t('ruleHint')}</p>
      <Button onClick={() => onChange(withKind(when, 'custom', today))}>{t('writeRule')}</Button>
    </Fold>
  );
}
