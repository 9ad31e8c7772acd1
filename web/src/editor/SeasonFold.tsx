import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Season } from '../../../src/schema/availability.ts';
import { useHousehold } from '../api/household.ts';
import { DayOfYearField, inSomeYear } from '../goals/DayOfYearField.tsx';
import { monthsLater, wallClock } from '../time/calendar.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Fold } from '../ui/Fold.tsx';
import type { FoldProps } from './RuleFolds.tsx';

type Range = Exclude<Season[number], number>;

const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);
/** With every month, as many parts as a season may have. */
const MOST_RANGES = 12;

const dateIn = (dayOfYear: string): Date => wallClock(inSomeYear(dayOfYear));

export function SeasonFold({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('conditions.season');
  const format = useFormatter();
  const { today } = useHousehold().board;
  const season = settings.season ?? [];
  const months = season.filter((part) => typeof part === 'number');
  const ranges = season.filter((part) => typeof part !== 'number');
  const keep = (parts: Season): void => set({ season: parts.length > 0 ? parts : null });
  const toggle = (month: number): void =>
    keep([...MONTHS.filter((other) => months.includes(other) !== (other === month)), ...ranges]);
  const say = ({ from, until }: Range): string => t('range', { from: dateIn(from), until: dateIn(until) });
  const [only] = season.length === 1 ? ranges : [];
  const answer = only ? say(only) : t('answer', { months: ranges.length > 0 ? 0 : months.length });

  return (
    <Fold label={t('title')} answer={settings.season ? answer : t('allYear')}>
      <p className="hint">{t('hint')}</p>
      <fieldset className="weekdays months" aria-label={t('title')}>
        {MONTHS.map((month) => {
          const date = dateIn(`${String(month).padStart(2, '0')}-15`);
          return (
            <button
              key={month}
              type="button"
              className="chip"
              aria-pressed={months.includes(month)}
              onClick={() => toggle(month)}
            >
              <span aria-hidden>{format.dateTime(date, { month: 'short' })}</span>
              <span className="unseen">{format.dateTime(date, { month: 'long' })}</span>
            </button>
          );
        })}
      </fieldset>
      {ranges.map((range, index) => (
        // A range changes as it is picked, so its place is all that identifies it.
        <div key={index} className="season-range">
          <div>
            <strong>{say(range)}</strong>
            <IconButton
              icon={X}
              label={t('remove', { range: say(range) })}
              onClick={() => keep([...months, ...ranges.toSpliced(index, 1)])}
            />
          </div>
          {(['from', 'until'] as const).map((end) => (
            <fieldset key={end}>
              <legend>{t(end)}</legend>
              <DayOfYearField
                value={range[end]}
                onChange={(day) => keep([...months, ...ranges.with(index, { ...range, [end]: day })])}
              />
            </fieldset>
          ))}
        </div>
      ))}
      {ranges.length < MOST_RANGES && (
        <Button
          tone="plain"
          icon={Plus}
          onClick={() => keep([...season, { from: today.slice(5), until: monthsLater(today, 1).slice(5) }])}
        >
          {t('add')}
        </Button>
      )}
    </Fold>
  );
}
