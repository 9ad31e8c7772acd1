import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LONGEST_NAME } from '../../../../src/schema/sizes.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField, TextField } from '../../ui/Field.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { OnePicker } from '../picker/Pickers.tsx';
import { useEntities } from '../picker/useEntities.ts';
import { SettingSheet } from './SettingSheet.tsx';
import { type Listed, useListed } from './useListed.ts';

const MOMENTS = ['start', 'end'] as const;
/** About a quarter of an hour's drive, in each unit that a proximity sensor can have. */
const USUAL_DISTANCE: Record<string, number> = { m: 10_000, km: 10, ft: 30_000, yd: 10_000, mi: 6 };

export function CalendarSheet({ saved }: { saved?: Listed<'calendars'> }): ReactNode {
  const t = useTranslations('home.calendar');
  const { save, removal } = useListed('calendars', saved);
  const offer = useEntities('calendars');
  const [draft, setDraft] = useState(saved);
  return (
    <SettingSheet
      title={t(saved ? 'title' : 'add')}
      picture="spiral_calendar"
      about={t('about')}
      ready={draft !== undefined}
      onSave={async () => draft && save({ ...draft, matching: draft.matching?.trim() || null })}
      removal={saved && removal(offer.nameOf(saved.entity))}
    >
      <OnePicker
        label={t('which')}
        none={t('noneThere')}
        offer={offer}
        chosen={draft?.entity ?? null}
        onChange={({ entity }) => setDraft({ back_at: 'start', matching: null, ...draft, entity })}
      />
      {draft && (
        <>
          <Choice
            label={t('when')}
            options={MOMENTS.map((value) => ({ value, label: t(value), hint: t(`hints.${value}`) }))}
            value={draft.back_at}
            onChange={(back_at) => setDraft({ ...draft, back_at })}
          />
          <TextField
            label={t('matching')}
            hint={t('matchingHint')}
            maxLength={LONGEST_NAME}
            value={draft.matching ?? ''}
            onChange={(matching) => setDraft({ ...draft, matching })}
          />
        </>
      )}
    </SettingSheet>
  );
}

export function ProximitySheet({ saved }: { saved?: Listed<'proximity'> }): ReactNode {
  const t = useTranslations('home.proximity');
  const { save, removal } = useListed('proximity', saved);
  const offer = useEntities('proximity');
  const [draft, setDraft] = useState(saved);
  const distance = offer.find(draft?.entity)?.distance;

  function limit(entity: string, on: boolean): void {
    const near = on && distance && { distance: distance.entity, within: USUAL_DISTANCE[distance.unit] ?? 0 };
    setDraft({ entity, ...near });
  }

  return (
    <SettingSheet
      title={t(saved ? 'title' : 'add')}
      picture="automobile"
      about={t('about')}
      ready={draft !== undefined}
      onSave={async () => draft && save(draft)}
      removal={saved && removal(offer.nameOf(saved.entity))}
    >
      <OnePicker
        label={t('which')}
        none={t('noneThere')}
        offer={offer}
        chosen={draft?.entity ?? null}
        onChange={({ entity }) => setDraft({ entity })}
      />
      {draft && (distance || draft.distance) && (
        <Switch label={t('near')} checked={draft.distance !== undefined} onChange={(on) => limit(draft.entity, on)} />
      )}
      {draft?.within !== undefined && (
        <NumberField
          label={distance ? t('within', { unit: distance.unit }) : t('withinOwnUnit')}
          step="any"
          value={draft.within}
          onChange={(within) => setDraft({ ...draft, within })}
        />
      )}
    </SettingSheet>
  );
}
