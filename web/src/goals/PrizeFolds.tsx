// What winning gives.
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Upkeep } from '../../../src/schema/goals.ts';
import { useShop } from '../rewards/useShop.ts';
import { NumberField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { type Editing, toggledOrNull } from './draft.ts';
import { PeriodField } from './PeriodField.tsx';
import { Toggles } from './Toggles.tsx';

export function PrizeField({ settings: { prize }, set }: Editing): ReactNode {
  const t = useTranslations('goals.prize');
  const { name } = useAmountWords();
  return (
    <NumberField
      label={t('points', { name })}
      step={0.01}
      value={prize.points ?? 0}
      onChange={(points) => set({ prize: { ...prize, points } })}
    />
  );
}

export function MultiplierField({ settings: { prize }, set }: Editing): ReactNode {
  const t = useTranslations('goals.prize');
  return (
    <NumberField
      label={t('multiplier')}
      min={0.01}
      max={100}
      step={0.01}
      value={prize.multiplier ?? 1}
      onChange={(multiplier) => set({ prize: { ...prize, multiplier } })}
    />
  );
}

const EXTRAS = ['rewards', 'bonuses', 'penalties'] as const;

export function ExtrasFold({ settings: { prize }, set }: Editing): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { rewards = [], presets = [] } = useShop().data ?? {};
  const offered = {
    rewards,
    bonuses: presets.filter(({ kind }) => kind === 'bonus'),
    penalties: presets.filter(({ kind }) => kind === 'penalty'),
  };
  const names = EXTRAS.flatMap((kind) =>
    offered[kind].filter(({ id }) => prize[kind]?.includes(id)).map(({ name }) => name),
  );
  if (rewards.length + presets.length === 0) return null;
  return (
    <Fold label={t('goals.prize.extras')} answer={format.list(names) || t('editor.more.none')}>
      {EXTRAS.map((kind) => (
        <Toggles
          key={kind}
          label={t(`goals.prize.${kind}`)}
          items={offered[kind]}
          chosen={prize[kind]}
          onTap={(id) => set({ prize: { ...prize, [kind]: toggledOrNull(prize[kind], id) ?? undefined } })}
        />
      ))}
    </Fold>
  );
}

/** A first guess at upkeep: this part of the rank's own threshold, each month. */
const UPKEEP_SHARE = 0.1;

export function RankFold(editing: Editing): ReactNode {
  const t = useTranslations('goals.prize');
  const { title } = useAmountWords();
  const { settings, set } = editing;
  const { upkeep, prize, threshold } = settings;
  const change = (changes: Partial<Upkeep>): void => set({ upkeep: upkeep && { ...upkeep, ...changes } });
  return (
    <Fold label={t('rank')} answer={t(upkeep ? 'rankKept' : 'rankAnswer', { multiplier: prize.multiplier ?? 1 })}>
      <MultiplierField {...editing} />
      <Switch
        label={t('upkeep')}
        hint={t('upkeepHint')}
        checked={upkeep !== null}
        onChange={(on) => set({ upkeep: on ? { points: Math.ceil(threshold * UPKEEP_SHARE), every: 'month' } : null })}
      />
      {upkeep && (
        <>
          <div className="pair">
            <NumberField
              label={t('upkeepPoints', { title })}
              min={0.01}
              step={0.01}
              value={upkeep.points}
              onChange={(points) => change({ points })}
            />
            <NumberField
              label={t('grace')}
              max={365}
              value={upkeep.grace_days ?? 0}
              onChange={(grace_days) => change({ grace_days })}
            />
          </div>
          <PeriodField value={upkeep.every} onChange={(every) => change({ every })} />
        </>
      )}
    </Fold>
  );
}
