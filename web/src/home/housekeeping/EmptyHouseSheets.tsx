import { type ReactNode, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { ManyPicker } from '../picker/Pickers.tsx';
import { domainOf, useEntities } from '../picker/useEntities.ts';
import { useForbidden } from '../picker/useForbidden.ts';
import { useHousekeeping } from '../useHousekeeping.ts';
import { DurationField } from './DurationField.tsx';
import { SettingSheet } from './SettingSheet.tsx';
import { SwitchSheet } from './SwitchSheet.tsx';

export function PeopleSheet(): ReactNode {
  const t = useTranslations('home');
  const { housekeeping, save } = useHousekeeping();
  const offer = useEntities('people');
  const [people, setPeople] = useState(housekeeping.people);
  // A person stands for all their phones, so people come before single trackers.
  const persons = useMemo(
    () => offer.items?.map(({ entity }) => entity).filter((entity) => domainOf(entity) === 'person'),
    [offer.items],
  );
  return (
    <SettingSheet
      title={t('people.title')}
      subtitle={t('picker.chosen', { count: people.length })}
      picture="door"
      about={t('people.about')}
      onSave={() => save({ people })}
    >
      <ManyPicker
        label={t('people.title')}
        none={t('people.noneThere')}
        offer={offer}
        remark={({ state }) => (state === 'unknown' ? { note: t('people.unknown') } : undefined)}
        likely={persons}
        chosen={people}
        onChange={setPeople}
      />
    </SettingSheet>
  );
}

export function LightsSheet(): ReactNode {
  const t = useTranslations('home');
  const { housekeeping, save } = useHousekeeping();
  const offer = useEntities('lights');
  const forbidden = useForbidden();
  const [lights, setLights] = useState(housekeeping.lights);
  return (
    <SettingSheet
      title={t('lights.title')}
      subtitle={t('picker.chosen', { count: lights.length })}
      picture="light_bulb"
      about={t('lights.about')}
      onSave={() => save({ lights })}
    >
      <ManyPicker
        label={t('lights.title')}
        none={t('lights.noneThere')}
        offer={offer}
        remark={(light) => (light.tier === 'confirm' ? { note: t('lights.asks') } : forbidden(light))}
        inBulk
        chosen={lights}
        onChange={setLights}
      />
    </SettingSheet>
  );
}

export function WaitingSheet(): ReactNode {
  const t = useTranslations('home.waiting');
  const { housekeeping, save } = useHousekeeping();
  const [grace, setGrace] = useState(housekeeping.grace);
  const [within, setWithin] = useState(housekeeping.due_back_within);
  return (
    <SettingSheet
      title={t('title')}
      picture="hourglass_not_done"
      onSave={() => save({ grace, due_back_within: within })}
    >
      <DurationField
        label={t('grace')}
        hint={t('graceHint')}
        usual={['0m', '5m', '10m', '15m', '30m', '45m', '1h', '2h']}
        value={grace}
        onChange={setGrace}
      />
      <DurationField
        label={t('within')}
        hint={t('withinHint')}
        usual={['15m', '30m', '1h', '2h', '3h', '4h']}
        value={within}
        onChange={setWithin}
      />
    </SettingSheet>
  );
}

export function GuestsSheet(): ReactNode {
  const t = useTranslations('home');
  const { housekeeping, save } = useHousekeeping();
  return (
    <SwitchSheet
      title={t('guests.title')}
      picture="luggage"
      about={t('guests.about')}
      saved={housekeeping.guests_when}
      save={(guests_when) => save({ guests_when })}
    />
  );
}
