import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { EntitiesView } from '../../../../src/schema/home/home-assistant.ts';
import type { Thermostat } from '../../../../src/schema/home/settings.ts';
import { NumberField } from '../../ui/Field.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { OnePicker } from '../picker/Pickers.tsx';
import { useEntities } from '../picker/useEntities.ts';
import { useForbidden } from '../picker/useForbidden.ts';
import { useHousekeeping } from '../useHousekeeping.ts';
import { SettingSheet } from './SettingSheet.tsx';
import { useListed } from './useListed.ts';

type Device = EntitiesView['thermostats'][number];

const USUAL = { heating: { celsius: 16, fahrenheit: 61 }, cooling: { celsius: 28, fahrenheit: 82 } };

/** One that only cools has its one temperature there too, and of one that cannot be heard there is no telling. */
export function setbackIsFor(
  { cool_setback }: Thermostat,
  device: Device | undefined,
): 'heating' | 'cooling' | 'either' {
  if (cool_setback !== undefined) return 'heating';
  if (!device) return 'either';
  return device.cools && !device.heats ? 'cooling' : 'heating';
}

function suggested(kind: keyof typeof USUAL, device: Device | undefined, unit: string): number {
  const usual = USUAL[kind][unit === '°F' ? 'fahrenheit' : 'celsius'];
  return Math.min(Math.max(usual, device?.min ?? usual), device?.max ?? Number.POSITIVE_INFINITY);
}

export function ThermostatSheet({ saved }: { saved?: Thermostat }): ReactNode {
  const t = useTranslations('home.thermostat');
  const { thermostats } = useHousekeeping().housekeeping;
  const { save, removal } = useListed('thermostats', saved);
  const offer = useEntities('thermostats');
  const forbidden = useForbidden();
  const [draft, setDraft] = useState(saved);
  // As it opened: once saved, the new one is among them too.
  const [taken] = useState(() => thermostats.map(({ entity }) => entity).filter((entity) => entity !== saved?.entity));
  const { unit } = offer;
  const device = offer.find(draft?.entity);
  const limits = { step: 'any', min: device?.min ?? undefined, max: device?.max ?? undefined };

  function choose(chosen: Device): void {
    const cooling = suggested('cooling', chosen, unit);
    setDraft({
      entity: chosen.entity,
      setback: chosen.cools && !chosen.heats ? cooling : suggested('heating', chosen, unit),
      cool_setback: chosen.heats && chosen.cools ? cooling : undefined,
    });
  }

  return (
    <SettingSheet
      title={t(saved ? 'title' : 'add')}
      picture="thermometer"
      about={t('about')}
      ready={draft !== undefined}
      onSave={async () => draft && save(draft)}
      removal={saved && removal(offer.nameOf(saved.entity))}
    >
      <OnePicker
        label={t('which')}
        none={t('noneThere')}
        offer={offer}
        remark={(one) => (taken.includes(one.entity) ? { note: t('taken'), barred: true } : forbidden(one))}
        chosen={draft?.entity ?? null}
        onChange={choose}
      />
      {draft && (
        <NumberField
          {...limits}
          label={t(setbackIsFor(draft, device), { unit })}
          value={draft.setback}
          onChange={(setback) => setDraft({ ...draft, setback })}
        />
      )}
      {draft && ((device?.heats && device.cools) || draft.cool_setback !== undefined) && (
        <Switch
          label={t('alsoCooling')}
          hint={t('rangeHint')}
          checked={draft.cool_setback !== undefined}
          onChange={(on) => setDraft({ ...draft, cool_setback: on ? suggested('cooling', device, unit) : undefined })}
        />
      )}
      {draft?.cool_setback !== undefined && (
        <NumberField
          {...limits}
          label={t('cooling', { unit })}
          hint={draft.cool_setback <= draft.setback ? t('tooLow') : undefined}
          value={draft.cool_setback}
          onChange={(cool_setback) => setDraft({ ...draft, cool_setback })}
        />
      )}
    </SettingSheet>
  );
}
