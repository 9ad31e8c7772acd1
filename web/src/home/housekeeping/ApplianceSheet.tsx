import { useQuery } from '@tanstack/react-query';
import { dequal } from 'dequal';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { AppliancePreset } from '../../../../src/schema/home/home-assistant.ts';
import type { Appliance } from '../../../../src/schema/home/settings.ts';
import { LONGEST_NAME } from '../../../../src/schema/sizes.ts';
import { useHousehold } from '../../api/household.ts';
import { SelectField, TextField } from '../../ui/Field.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { appliancePicture, soundsLikeAppliance } from '../appliance-names.ts';
import { OnePicker, type Remark } from '../picker/Pickers.tsx';
import { useEntities } from '../picker/useEntities.ts';
import { ApplianceCycle, type Sensor } from './ApplianceCycle.tsx';
import { DurationField } from './DurationField.tsx';
import { SettingSheet } from './SettingSheet.tsx';
import { useListed } from './useListed.ts';

const NO_CYCLE = { running: undefined, finished: undefined, above: undefined, quiet_for: '5m', min_run: '10m' };
const BLANK: Appliance = { ...NO_CYCLE, name: '', entity: '', chore: null, within: '2h' };
/** The kinds that are no preset. */
const OWN: Record<string, AppliancePreset['settings']> = { power: { above: 5 }, states: { running: [], finished: [] } };

function kindOf(appliance: Appliance, presets: AppliancePreset[]): string {
  const isAsSet = ({ settings }: AppliancePreset): boolean =>
    dequal({ ...appliance, ...NO_CYCLE, ...settings }, { ...NO_CYCLE, ...appliance });
  if (appliance.above === undefined && !appliance.running) return '';
  return presets.find(isAsSet)?.key ?? (appliance.above === undefined ? 'states' : 'power');
}

function isPower({ unit }: Sensor): boolean {
  return unit === 'W' || unit === 'kW';
}

export function ApplianceSheet({ saved }: { saved?: Appliance }): ReactNode {
  const t = useTranslations('home.appliance');
  const { api, board } = useHousehold();
  const { save, removal } = useListed('appliances', saved);
  const offer = useEntities('sensors');
  const { data: presets = [] } = useQuery({
    queryKey: ['appliance_presets'],
    queryFn: () => api('list_appliance_presets', {}),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const [draft, setDraft] = useState(saved ?? BLANK);
  // Once chosen it stays, however its details are then changed.
  const [chosenKind, setKind] = useState<string>();
  const kind = chosenKind ?? kindOf(saved ?? BLANK, presets);
  // A kind that was only told from one sensor is told afresh from the next.
  const [isGuessed, setGuessed] = useState(saved === undefined);
  const preset = presets.find(({ key }) => key === kind);
  const byPower = draft.above !== undefined;
  const set = (changes: Partial<Appliance>): void => setDraft((before) => ({ ...before, ...changes }));

  const likely = useMemo(() => {
    const fits = (sensor: Sensor): boolean => (byPower ? isPower(sensor) : sensor.preset === kind);
    const score = (sensor: Sensor): number => (fits(sensor) ? 2 : 0) + (soundsLikeAppliance(sensor.name) ? 1 : 0);
    return offer.items?.toSorted((a, b) => score(b) - score(a)).map(({ entity }) => entity);
  }, [offer.items, kind, byPower]);

  function chooseKind(key: string): void {
    setKind(key);
    set({ ...NO_CYCLE, ...(presets.find((one) => one.key === key)?.settings ?? OWN[key]) });
  }

  function chooseSensor(sensor: Sensor): void {
    set({ entity: sensor.entity });
    if (isGuessed) chooseKind(sensor.preset ?? (isPower(sensor) ? 'power' : 'states'));
  }

  function doubt(sensor: Sensor): Remark | undefined {
    if (sensor.entity !== draft.entity) return undefined;
    if (byPower) return sensor.unit === null || isPower(sensor) ? undefined : { note: t('notPower') };
    const says = sensor.options.map((option) => option.toLowerCase());
    const isDeaf = preset && says.length > 0 && !draft.running?.some((state) => says.includes(state.toLowerCase()));
    return isDeaf ? { note: t('otherWords') } : undefined;
  }

  const cycle = <ApplianceCycle appliance={draft} sensor={offer.find(draft.entity)} set={set} />;
  const knowsCycle = byPower || Boolean(draft.running?.length && draft.finished?.length);
  return (
    <SettingSheet
      title={t(saved ? 'title' : 'add')}
      picture={appliancePicture(draft.name)}
      ready={draft.entity !== '' && knowsCycle}
      onSave={() => save({ ...draft, name: draft.name.trim() })}
      removal={saved && removal(saved.name)}
    >
      <TextField
        required
        label={t('name')}
        placeholder={t('nameExample')}
        maxLength={LONGEST_NAME}
        value={draft.name}
        onChange={(name) => set({ name })}
      />
      <SelectField
        label={t('kind')}
        options={[
          ...(kind === '' ? [{ value: '', label: t('kinds.unchosen') }] : []),
          ...presets.map(({ key, name }) => ({ value: key, label: name })),
          { value: 'power', label: t('kinds.power') },
          { value: 'states', label: t('kinds.states') },
        ]}
        value={kind}
        onChange={(key) => {
          setGuessed(false);
          chooseKind(key);
        }}
      />
      <OnePicker
        label={t('sensor')}
        hint={draft.entity ? undefined : preset?.hint}
        none={t('noneThere')}
        offer={offer}
        likely={likely}
        remark={doubt}
        chosen={draft.entity || null}
        onChange={chooseSensor}
      />
      {draft.entity && (
        <>
          {!preset && !byPower && <p className="hint">{t('needsWords')}</p>}
          {!preset && cycle}
          <SelectField
            label={t('chore')}
            options={[
              { value: '', label: t('noChore') },
              ...board.chores
                .map(({ id, name }) => ({ value: id, label: name }))
                .sort((a, b) => a.label.localeCompare(b.label)),
            ]}
            hint={draft.chore ? t('choreHint') : undefined}
            value={draft.chore ?? ''}
            onChange={(chore) => set({ chore: chore || null })}
          />
          {draft.chore && (
            <DurationField
              label={t('within')}
              usual={['15m', '30m', '1h', '2h', '4h', '8h', '12h', '1d']}
              value={draft.within}
              onChange={(within) => set({ within })}
            />
          )}
          {preset && (
            <div className="card">
              <Fold label={t('details')}>{cycle}</Fold>
            </div>
          )}
        </>
      )}
    </SettingSheet>
  );
}
