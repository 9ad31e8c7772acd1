import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { HouseholdSettings } from '../../../src/schema/settings.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { useHousehold } from '../api/household.ts';
import { LanguageFields } from '../language/LanguageFields.tsx';
import { TimeZoneField } from '../time/TimeZoneField.tsx';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { PointSettings } from './PointSettings.tsx';

export function SettingsSheet({ pointsOnly }: { pointsOnly?: boolean }): ReactNode {
  const t = useTranslations();
  const { api, settings, usesPoints } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [changes, setChanges] = useState<Partial<HouseholdSettings>>({});
  const shown = { ...settings, ...changes };
  const change = (more: Partial<HouseholdSettings>): void => setChanges({ ...changes, ...more });
  const showsPoints = changes.points ?? usesPoints();

  async function save(): Promise<void> {
    await api('configure', changes);
    toast(t('toasts.saved'));
  }

  return (
    <Sheet
      title={t(pointsOnly ? 'rewards.settings' : 'household.settings')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      {!pointsOnly && (
        <>
          <TextField
            required
            maxLength={LONGEST_NAME}
            label={t('settings.name')}
            value={shown.name}
            onChange={(name) => change({ name })}
          />
          <TimeZoneField value={shown.time_zone} onChange={(time_zone) => change({ time_zone })} />
          <LanguageFields
            value={shown.language}
            hint={t('languages.householdHint')}
            onChange={(language) => change({ language })}
          />
          <Switch
            label={t('settings.approvals')}
            hint={t('settings.approvalsHint')}
            checked={shown.approvals}
            onChange={(approvals) => change({ approvals })}
          />
          <Switch
            label={t('settings.fairShares')}
            hint={t('settings.fairSharesHint')}
            checked={shown.show_fair_shares}
            onChange={(show_fair_shares) => change({ show_fair_shares })}
          />
          <Switch
            label={t('settings.points')}
            hint={t(showsPoints ? 'settings.pointsHint' : 'settings.pointsOffHint')}
            checked={shown.points}
            onChange={(points) => change({ points })}
          />
        </>
      )}
      {showsPoints && <PointSettings settings={shown} set={change} />}
    </Sheet>
  );
}
