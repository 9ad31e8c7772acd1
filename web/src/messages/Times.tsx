import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MessageSettings } from '../../../src/schema/settings.ts';
import { TextField } from '../ui/Field.tsx';
import { Switch } from '../ui/Switch.tsx';

export interface PartProps {
  settings: MessageSettings;
  set(changes: Partial<MessageSettings>): void;
}

const USUAL_QUIET = '21:00-07:00';
const USUAL_MORNING = '07:30';

export function QuietHours({ settings: { quiet_hours: hours }, set }: PartProps): ReactNode {
  const t = useTranslations('messages');
  const [from = '', to = ''] = hours?.split('-') ?? [];
  const span = (start: string, end: string): void => set({ quiet_hours: `${start}-${end}` });
  return (
    <div className="padded stack">
      <Switch
        label={t('quiet')}
        hint={t('quietHint')}
        checked={hours !== null}
        onChange={(on) => set({ quiet_hours: on ? USUAL_QUIET : null })}
      />
      {hours !== null && (
        <div className="pair">
          <TextField type="time" required label={t('from')} value={from} onChange={(time) => span(time, to)} />
          <TextField type="time" required label={t('to')} value={to} onChange={(time) => span(from, time)} />
        </div>
      )}
    </div>
  );
}

export function MorningSummary({ settings: { morning_summary: time }, set }: PartProps): ReactNode {
  const t = useTranslations('messages');
  return (
    <div className="padded stack">
      <Switch
        label={t('summary')}
        hint={t('summaryHint')}
        checked={time !== null}
        onChange={(on) => set({ morning_summary: on ? USUAL_MORNING : null })}
      />
      {time !== null && (
        <TextField
          type="time"
          required
          label={t('summaryAt')}
          value={time}
          onChange={(morning_summary) => set({ morning_summary })}
        />
      )}
    </div>
  );
}

export function WeeklyReport({ settings, set }: PartProps): ReactNode {
  const t = useTranslations('messages');
  return (
    <div className="padded">
      <Switch
        label={t('kinds.weekly_report')}
        hint={t('reportHint')}
        checked={settings.weekly_report}
        onChange={(weekly_report) => set({ weekly_report })}
      />
    </div>
  );
}
