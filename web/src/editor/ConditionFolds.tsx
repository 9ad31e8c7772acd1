import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { canBeDoneOften, isEachOnesOwn } from '../../../src/engines/editor/draft.ts';
import { useHousehold } from '../api/household.ts';
import { NumberField, SelectField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { DurationField } from './DurationField.tsx';
import type { FoldProps } from './RuleFolds.tsx';
import { SeasonFold } from './SeasonFold.tsx';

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
