import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { RewardSettings } from '../../../src/schema/shop.ts';
import { useHousehold } from '../api/household.ts';
import { CallFold } from '../home/calls/CallFold.tsx';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { NoteField, NumberField, TextField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { toggled } from '../ui/toggled.ts';

interface Props {
  settings: RewardSettings;
  set(changes: Partial<RewardSettings>): void;
}

/** All that a reward can do without, each folded down to its current answer. */
export function RewardFolds({ settings, set }: Props): ReactNode {
  const t = useTranslations();
  const { approvals } = useHousehold().settings;
  const { stock, auto_approve, description } = settings;
  return (
    <div className="card rows">
      <Who settings={settings} set={set} />
      <OwnPrices settings={settings} set={set} />
      <Fold
        label={t('rewards.editor.stock')}
        answer={stock === null ? t('rewards.editor.endless') : t('rewards.left', { count: stock })}
      >
        <Switch
          label={t('rewards.editor.limited')}
          checked={stock !== null}
          onChange={(limited) => set({ stock: limited ? 1 : null })}
        />
        {stock !== null && (
          <NumberField label={t('rewards.editor.stockLeft')} value={stock} onChange={(left) => set({ stock: left })} />
        )}
      </Fold>
      {approvals && (
        <Fold
          label={t('rewards.editor.asking')}
          answer={t(auto_approve ? 'editor.checking.no' : 'editor.checking.yes')}
        >
          <Switch
            label={t('rewards.editor.noAsking')}
            hint={t('rewards.editor.noAskingHint')}
            checked={auto_approve}
            onChange={(on) => set({ auto_approve: on })}
          />
        </Fold>
      )}
      <CallFold of="reward" call={settings.call} onChange={(call) => set({ call })} />
      <Fold label={t('editor.more.notes')} answer={description || t('editor.more.none')}>
        <NoteField
          label={t('rewards.editor.notes')}
          value={description}
          onChange={(text) => set({ description: text })}
        />
      </Fold>
    </div>
  );
}

function Who({ settings, set }: Props): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { members, member, usesPoints } = useHousehold();
  const chosen = settings.members ?? [];

  function tap(id: string): void {
    const next = toggled(chosen, id);
    set({ members: next.length > 0 ? next : null });
  }

  const names = format.list(chosen.map((id) => member(id).name));
  return (
    <Fold label={t('rewards.editor.who')} answer={settings.members ? names : t('common.everyone')}>
      <FacePicker
        label={t('rewards.editor.who')}
        members={members.filter(({ id }) => usesPoints(id) || chosen.includes(id))}
        chosen={chosen}
        onTap={tap}
      />
      <p className="hint">{t('rewards.editor.whoHint')}</p>
    </Fold>
  );
}

function OwnPrices({ settings, set }: Props): ReactNode {
  const t = useTranslations('rewards.editor');
  const { members, usesPoints } = useHousehold();
  const costs = settings.costs ?? {};
  // As typed, or 1.0 would become 1 on its way to 1.05.
  const [texts, setTexts] = useState<Record<string, string>>({});
  const buyers = members.filter(({ id }) => usesPoints(id) && (settings.members?.includes(id) ?? true));

  /** An empty field is the usual price. */
  function price(member: string, typed: string): void {
    setTexts({ ...texts, [member]: typed });
    const { [member]: _, ...others } = costs;
    const next = typed === '' ? others : { ...others, [member]: Number(typed) };
    set({ costs: Object.keys(next).length > 0 ? next : null });
  }

  return (
    <Fold label={t('prices')} answer={t('pricesAnswer', { count: buyers.filter(({ id }) => id in costs).length })}>
      <div className="own-prices">
        {buyers.map(({ id, name }) => (
          <TextField
            key={id}
            type="number"
            inputMode="decimal"
            min={0}
            step={0.01}
            label={t('priceFor', { name })}
            placeholder={String(settings.cost)}
            value={texts[id] ?? String(costs[id] ?? '')}
            onChange={(typed) => price(id, typed)}
          />
        ))}
      </div>
    </Fold>
  );
}
