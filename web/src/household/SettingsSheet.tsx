import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { HouseholdSettings } from '../../../src/schema/settings.ts';
import { useHousehold } from '../api/household.ts';
import { TimeZoneField } from '../time/TimeZoneField.tsx';
import { Button } from '../ui/Button.tsx';
import { NumberField, TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

export function SettingsSheet(): ReactNode {
  const t = useTranslations();
  const { api, settings } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [changes, setChanges] = useState<Partial<HouseholdSettings>>({});
  const shown = { ...settings, ...changes };
  const change = (more: Partial<HouseholdSettings>): void => setChanges({ ...changes, ...more });

  async function save(): Promise<void> {
    await api('configure', changes);
    toast(t('toasts.saved'));
  }

  return (
    <Sheet
      title={t('household.settings')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      <TextField
        required
        maxLength={200}
        label={t('settings.name')}
        value={shown.name}
        onChange={(name) => change({ name })}
      />
      <TimeZoneField value={shown.time_zone} onChange={(time_zone) => change({ time_zone })} />
      <Switch
        label={t('settings.approvals')}
        hint={t('settings.approvalsHint')}
        checked={shown.approvals}
        onChange={(approvals) => change({ approvals })}
      />
      <Switch
        label={t('settings.points')}
        hint={t('settings.pointsHint')}
        checked={shown.points}
        onChange={(points) => change({ points })}
      />
      {shown.points && (
        <NumberField
          label={t('settings.penalty')}
          hint={t('settings.penaltyHint')}
          step={0.01}
          value={shown.missed_penalty}
          onChange={(missed_penalty) => change({ missed_penalty })}
        />
      )}
    </Sheet>
  );
}
