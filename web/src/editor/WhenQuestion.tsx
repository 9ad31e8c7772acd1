import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import {
  CALENDAR_UNITS,
  MONTH_DAYS,
  nthInMonth,
  UNITS,
  type When,
  type WhenKind,
  withKind,
} from '../../../src/engines/editor/when.ts';
import { useHousehold } from '../api/household.ts';
import { addDays, WEEKDAYS, type Weekday, wallClock } from '../time/calendar.ts';
import { useWeekdays } from '../time/useWeekdays.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { NumberField, SelectField, TextField } from '../ui/Field.tsx';

const KINDS: WhenKind[] = ['once', 'daily', 'days', 'interval', 'any'];
const QUOTAS = [2, 3, 4, 5, 6];
const USUAL_QUOTA = 3;
const A_MONDAY = '2024-01-01';

interface Props {
  when: When;
  /** For one member's own schedule, which cannot count from when it was done. */
  own?: boolean;
  /** Offers "times a week". `days` is how many, once that is the answer. */
  quota?: { days: number | undefined; onChange(days: number): void };
  onChange(when: When): void;
}

export function WhenQuestion({ when, own, quota, onChange }: Props): ReactNode {
  const t = useTranslations('editor.when');
  const { today } = useHousehold().board;
  const format = useFormatter();
  const kind = quota?.days ? 'quota' : when.kind;
  const kinds: (WhenKind | 'quota')[] = own ? [...KINDS, 'custom'] : [...KINDS, 'needed'];
  if (quota) kinds.splice(kinds.indexOf('interval'), 0, 'quota');
  if (!own && kind === 'custom') kinds.push(kind);
  const weekly = kind === 'interval' && when.unit === 'w' && when.from === 'calendar';

  return (
    <>
      <Choice<WhenKind | 'quota'>
        hideLabel
        layout="chips"
        label={t('title')}
        options={kinds.map((value) => ({ value, label: t(value) }))}
        value={kind}
        onChange={(value) =>
          value === 'quota' ? quota?.onChange(USUAL_QUOTA) : onChange(withKind(when, value, today))
        }
      />
      {quota?.days && (
        <Choice
          layout="chips"
          label={t('quotaDays')}
          options={QUOTAS.map((value) => ({ value, label: format.number(value) }))}
          value={quota.days}
          onChange={quota.onChange}
        />
      )}
      {kind === 'interval' && <Interval when={when} own={own} onChange={onChange} />}
      {(kind === 'days' || (weekly && when.days.length > 0)) && <Days when={when} onChange={onChange} />}
      {kind === 'custom' && (
        <TextField
          required
          label={t('rule')}
          hint={t('ruleHint')}
          maxLength={500}
          autoCapitalize="characters"
          spellCheck={false}
          value={when.rule}
          onChange={(rule) => onChange({ ...when, rule })}
        />
      )}
      {(kind === 'daily' || kind === 'days') && <Times when={when} onChange={onChange} />}
      {(kind === 'once' || kind === 'interval' || kind === 'custom') && (
        <div className="pair">
          <TextField
            type="date"
            required={kind !== 'once' || Boolean(when.times[0])}
            label={t(kind === 'once' ? 'optionalDate' : 'start')}
            value={when.date}
            onChange={(date) => onChange({ ...when, date })}
          />
          <TextField
            type="time"
            label={t('time')}
            value={when.times[0] ?? ''}
            onChange={(time) => onChange({ ...when, times: [time] })}
          />
        </div>
      )}
      {kind === 'interval' && when.unit === 'mo' && when.from === 'calendar' && when.date && (
        <DayOfMonth when={when} onChange={onChange} />
      )}
    </>
  );
}

/** Most months have no fifth Friday, so that is offered only as the last. */
function DayOfMonth({ when, onChange }: Props): ReactNode {
  const t = useTranslations('editor.when');
  const nth = nthInMonth(when.date);
  const facts = { at: wallClock(when.date), day: Number(when.date.slice(8)), nth: String(nth) };
  const offered = MONTH_DAYS.filter((value) => value !== 'nth_weekday' || nth < 5 || value === when.monthDay);
  return (
    <SelectField
      label={t('monthDay')}
      options={offered.map((value) => ({ value, label: t(`monthDays.${value}`, facts) }))}
      value={when.monthDay}
      onChange={(monthDay) => onChange({ ...when, monthDay })}
    />
  );
}

function Interval({ when, own, onChange }: Props): ReactNode {
  const t = useTranslations('editor.when');
  const units = when.from === 'done' ? UNITS : CALENDAR_UNITS;
  const countFrom = (from: When['from']): void =>
    onChange({ ...when, from, unit: from === 'calendar' && !CALENDAR_UNITS.includes(when.unit) ? 'd' : when.unit });
  return (
    <>
      <div className="pair">
        <NumberField
          label={t('every')}
          min={1}
          step={1}
          value={when.every}
          onChange={(every) => onChange({ ...when, every })}
        />
        <SelectField
          label={t('unit')}
          options={units.map((value) => ({ value, label: t(`units.${value}`, { count: when.every }) }))}
          value={when.unit}
          onChange={(unit) => onChange({ ...when, unit })}
        />
      </div>
      {!own && (
        <Choice
          layout="chips"
          label={t('countFrom')}
          options={(['calendar', 'done'] as const).map((value) => ({ value, label: t(`from.${value}`) }))}
          value={when.from}
          onChange={countFrom}
        />
      )}
    </>
  );
}

function Days({ when, onChange }: Props): ReactNode {
  const t = useTranslations('editor.when');
  const format = useFormatter();
  const weekdays = useWeekdays();

  function toggle(day: Weekday): void {
    const days = WEEKDAYS.filter((other) => when.days.includes(other) !== (other === day));
    if (days.length > 0) onChange({ ...when, days });
  }

  return (
    <fieldset className="weekdays" aria-label={t('days')}>
      {weekdays.map((day) => {
        const date = wallClock(addDays(A_MONDAY, WEEKDAYS.indexOf(day)));
        return (
          <button
            key={day}
            type="button"
            className="chip"
            aria-pressed={when.days.includes(day)}
            onClick={() => toggle(day)}
          >
            <span aria-hidden>{format.dateTime(date, { weekday: 'short' })}</span>
            <span className="unseen">{format.dateTime(date, { weekday: 'long' })}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

function Times({ when, onChange }: Props): ReactNode {
  const t = useTranslations('editor.when');
  const times = when.times.length > 0 ? when.times : [''];
  const set = (changed: string[]): void => onChange({ ...when, times: changed });
  return (
    <div className="times">
      {times.map((time, index) => (
        <TextField
          // A time changes as it is typed, so its place is all that identifies it.
          key={index}
          type="time"
          label={t(index === 0 ? 'time' : 'andBy')}
          value={time}
          onChange={(changed) => set(times.with(index, changed))}
          after={
            (time || index > 0) && (
              <IconButton icon={X} label={t('removeTime')} onClick={() => set(times.toSpliced(index, 1))} />
            )
          }
        />
      ))}
      {times.every(Boolean) && (
        <Button tone="plain" icon={Plus} onClick={() => set([...times, ''])}>
          {t('addTime')}
        </Button>
      )}
    </div>
  );
}
