import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreSettings, Overdue, Reset } from '../../../src/schema/settings.ts';
import type { PreviewView } from '../../../src/schema/views.ts';
import { Choice } from '../ui/Choice.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';

export interface FoldProps {
  settings: ChoreSettings;
  /** Says which values fit the rest. */
  preview?: PreviewView;
  set(changes: Partial<ChoreSettings>): void;
}

const OVERDUE: Overdue[] = ['blocking', 'clear_and_mark_missed', 'clear_at_approval_reset', 'never'];
const RESETS: Reset[] = [
  'at_midnight_once',
  'at_midnight_multi',
  'at_due_date_once',
  'at_due_date_multi',
  'upon_completion',
  'manual',
];
const PENDING: ChoreSettings['pending_claim'][] = ['carry', 'hold', 'auto_approve', 'clear'];
const ADVANCES: ChoreSettings['rotation_advance'][] = ['on_approval', 'on_reset'];
const PICKS: ChoreSettings['rotation_pick'][] = ['order', 'calendar', 'least_done', 'least_load', 'first'];

export function IfMissed({ settings, preview, set }: FoldProps): ReactNode {
  const t = useTranslations('editor.missed');
  const options = OVERDUE.map((value) => ({
    value,
    label: t(value),
    hint: t(`hints.${value}`),
    disabled: preview && !preview.choices.overdue.includes(value),
  }));
  return (
    <Fold label={t('title')} answer={t(settings.overdue)}>
      <Choice
        hideLabel
        label={t('title')}
        options={options}
        value={settings.overdue}
        onChange={(overdue) => set({ overdue })}
      />
      {(!settings.late_claims || preview?.choices.late_claims.includes(false)) && (
        <Switch
          label={t('lateClaims')}
          checked={settings.late_claims}
          onChange={(late_claims) => set({ late_claims })}
        />
      )}
      {(settings.late_claims || settings.late_takeover) && (
        <Switch
          label={t('lateTakeover')}
          checked={settings.late_takeover}
          onChange={(late_takeover) => set({ late_takeover })}
        />
      )}
    </Fold>
  );
}

export function Checking({ settings, preview, set }: FoldProps): ReactNode {
  const t = useTranslations('editor.checking');
  const checked = !settings.auto_approve;
  const ends = (settings.reset ?? preview?.default_reset)?.startsWith('at_');
  // Only `clear` matters to a round with no end, when someone skips or restarts it.
  const policies = PENDING.filter(
    (value) => ends || value === 'carry' || value === 'clear' || value === settings.pending_claim,
  );
  return (
    <Fold label={t('title')} answer={t(checked ? 'yes' : 'no')}>
      <Switch label={t('switch')} checked={checked} onChange={(value) => set({ auto_approve: !value })} />
      {checked && (
        <Choice
          label={t('pending')}
          options={policies.map((value) => ({ value, label: t(value) }))}
          value={settings.pending_claim}
          onChange={(pending_claim) => set({ pending_claim })}
        />
      )}
    </Fold>
  );
}

export function Turns({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('editor.rotation');
  const hints: Record<string, string> = { least_load: t('loadHint'), calendar: t('calendarHint') };
  return (
    <Fold label={t('title')} answer={t(settings.rotation_pick)}>
      <Choice
        label={t('pick')}
        options={PICKS.map((value) => ({
          value,
          label: t(value),
          hint: hints[value],
          disabled: value === 'calendar' && settings.repeat === null,
        }))}
        value={settings.rotation_pick}
        onChange={(rotation_pick) => set({ rotation_pick })}
      />
      {settings.rotation_pick !== 'first' && settings.rotation_pick !== 'calendar' && (
        <Choice
          label={t('advance')}
          options={ADVANCES.map((value) => ({ value, label: t(value) }))}
          value={settings.rotation_advance}
          onChange={(rotation_advance) => set({ rotation_advance })}
        />
      )}
    </Fold>
  );
}

export function StartsAgain({ settings, preview, set }: FoldProps): ReactNode {
  const t = useTranslations('editor.reset');
  const effective = settings.reset ?? preview?.default_reset;
  const fitting = RESETS.filter((value) => value === settings.reset || preview?.choices.reset.includes(value));
  const options = [
    { value: null, label: t('follow'), hint: preview && t(preview.default_reset) },
    ...fitting.map((value) => ({ value, label: t(value) })),
  ];
  return (
    <Fold label={t('title')} answer={effective && t(effective)}>
      <Choice<Reset | null>
        hideLabel
        label={t('title')}
        options={options}
        value={settings.reset}
        onChange={(reset) => set({ reset })}
      />
    </Fold>
  );
}
