import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { canBeDoneOften, isEachOnesOwn } from '../../../src/engines/editor/draft.ts';
import type { Season } from '../../../src/schema/availability.ts';
import { useHousehold } from '../api/household.ts';
import { wallClock } from '../time/calendar.ts';
import { NumberField, SelectField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { DurationField } from './DurationField.tsx';
import type { FoldProps } from './RuleFolds.tsx';

const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);
const MOST_TIMES = 100;

/** How often, in which months, who stands in, and what follows. */
export function ConditionFolds({ chore, ...fold }: FoldProps & { chore?: string }): ReactNode {
  const { members } = useHousehold();
  return (
    <>
      {canBeDoneOften(fold.settings) && (isEachOnesOwn(fold.settings) || fold.settings.max_per_day !== null) && (
        <Times {...fold} />
      )}
      <SeasonFold {...fold} />
      {members.length > 1 && <Cover {...fold} />}
      <Follower chore={chore} {...fold} />
    </>
  );
}

function Times({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('conditions.times');
  const { times, max_per_day: limit } = settings;
  const whole = { min: 1, max: MOST_TIMES, step: 1 };
  return (
    <Fold label={t('title')} answer={t('answer', { times })}>
      {isEachOnesOwn(settings) && (
        <NumberField
          {...whole}
          label={t('label')}
          hint={t('hint')}
          value={times}
          onChange={(times) => set({ times })}
        />
      )}
      <Switch label={t('limit')} checked={limit !== null} onChange={(on) => set({ max_per_day: on ? 1 : null })} />
      {limit !== null && (
        <NumberField
          {...whole}
          label={t('limitLabel')}
          value={limit}
          onChange={(max_per_day) => set({ max_per_day })}
        />
      )}
    </Fold>
  );
}

function SeasonFold({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('conditions.season');
  const format = useFormatter();
  const season = settings.season ?? [];
  const months = season.filter((part) => typeof part === 'number');
  const ranges = season.filter((part) => typeof part !== 'number');
  const keep = (parts: Season): void => set({ season: parts.length > 0 ? parts : null });
  const toggle = (month: number): void =>
    keep([...MONTHS.filter((other) => months.includes(other) !== (other === month)), ...ranges]);
  const dayOf = (day: string): Date => wallClock(`2000-${day}`);

  return (
    <Fold
      label={t('title')}
      answer={settings.season ? t('answer', { months: ranges.length > 0 ? 0 : months.length }) : t('allYear')}
    >
      <p className="hint">{t('hint')}</p>
      <fieldset className="weekdays months" aria-label={t('title')}>
        {MONTHS.map((month) => {
          const date = dayOf(`${String(month).padStart(2, '0')}-15`);
          return (
            <button
              key={month}
              type="button"
              className="chip"
              aria-label={format.dateTime(date, { month: 'long' })}
              aria-pressed={months.includes(month)}
              onClick={() => toggle(month)}
            >
              {format.dateTime(date, { month: 'short' })}
            </button>
          );
        })}
      </fieldset>
      {ranges.map((range) => (
        <button
          key={`${range.from} ${range.until}`}
          type="button"
          className="chip"
          aria-pressed
          onClick={() => keep(season.filter((part) => part !== range))}
        >
          {t('range', { from: dayOf(range.from), until: dayOf(range.until) })}
          <X />
        </button>
      ))}
    </Fold>
  );
}

function Cover({ settings: { cover }, set }: FoldProps): ReactNode {
  const t = useTranslations('conditions.cover');
  const { members, member } = useHousehold();
  return (
    <Fold label={t('title')} answer={cover ? member(cover).name : t('nobody')}>
      <SelectField
        label={t('label')}
        options={[{ value: '', label: t('nobody') }, ...members.map(({ id, name }) => ({ value: id, label: name }))]}
        value={cover ?? ''}
        onChange={(id) => set({ cover: id || null })}
      />
    </Fold>
  );
}

function Follower({ chore, settings, set }: FoldProps & { chore?: string }): ReactNode {
  const t = useTranslations('conditions.follower');
  const { board } = useHousehold();
  const others = board.chores.filter(({ id, repeat }) => id !== chore && (!repeat || id === settings.then));
  if (others.length === 0) return null;
  const choose = (then: string | null): void => set({ then });
  return (
    <Fold label={t('title')} answer={others.find(({ id }) => id === settings.then)?.name ?? t('nothing')}>
      <SelectField
        label={t('label')}
        hint={t('hint')}
        options={[{ value: '', label: t('nothing') }, ...others.map(({ id, name }) => ({ value: id, label: name }))]}
        value={settings.then ?? ''}
        onChange={(id) => choose(id || null)}
      />
      {settings.then && (
        <DurationField
          label={t('within')}
          value={settings.then_within}
          onChange={(then_within) => set({ then_within })}
        />
      )}
    </Fold>
  );
}
