import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Preset, PresetKind } from '../../../src/schema/shop.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { NamedPicture } from '../pictures/NamedPicture.tsx';
import { PRESET_PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField } from '../ui/Field.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Section } from '../ui/Page.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { PresetRow, USUAL_PICTURES } from './PresetRow.tsx';
import { useShop } from './useShop.ts';

const KINDS: PresetKind[] = ['bonus', 'penalty'];

export function PresetsSheet(): ReactNode {
  const t = useTranslations('rewards.presets');
  const { show } = useSheets();
  const presets = useShop().data?.presets ?? [];
  return (
    <Sheet title={t('title')}>
      {KINDS.map((kind) => (
        <Section key={kind} title={t(kind)}>
          <ul className="card rows">
            {presets
              .filter((preset) => preset.kind === kind)
              .map((preset) => (
                <PresetRow
                  key={preset.id}
                  preset={preset}
                  onTap={() => show(<PresetForm kind={kind} preset={preset} />)}
                />
              ))}
            <li>
              <MenuItem icon={Plus} label={t('add', { kind })} onClick={() => show(<PresetForm kind={kind} />)} />
            </li>
          </ul>
        </Section>
      ))}
    </Sheet>
  );
}

/** Edits `preset`, or without one adds a new one. Either way it leads back to the list. */
function PresetForm({ kind, preset }: { kind: PresetKind; preset?: Preset }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const { show } = useSheets();
  const action = useAction();
  const [draft, setDraft] = useState({
    name: preset?.name ?? '',
    points: preset?.points ?? 1,
    picture: preset?.picture ?? USUAL_PICTURES[kind],
  });
  const thenList = (work: () => Promise<unknown>): Promise<void> =>
    action.run(() => work().then(() => show(<PresetsSheet />)));
  const save = (): Promise<unknown> =>
    preset ? api('edit_preset', { ...draft, preset: preset.id }) : api('add_preset', { ...draft, kind });

  return (
    <Sheet
      title={t(preset ? 'rewards.presets.edit' : 'rewards.presets.add', { kind })}
      error={action.error}
      onSubmit={() => thenList(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      <NamedPicture
        name={draft.name}
        example={t('rewards.presets.example', { kind })}
        picture={draft.picture}
        pictures={PRESET_PICTURES}
        onChange={(changes) => setDraft({ ...draft, ...changes })}
      />
      <NumberField
        label={t('rewards.presets.amount', { kind })}
        min={0.01}
        step={0.01}
        value={draft.points}
        onChange={(points) => setDraft({ ...draft, points })}
      />
      {preset && (
        <Button tone="danger" icon={Trash2} onClick={() => thenList(() => api('remove_preset', { preset: preset.id }))}>
          {t('rewards.presets.delete')}
        </Button>
      )}
    </Sheet>
  );
}
