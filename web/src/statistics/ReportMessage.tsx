import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { useMessageSettings } from '../messages/useMessageSettings.ts';
import { Fold } from '../ui/Fold.tsx';
import { Section } from '../ui/Page.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useToast } from '../ui/Toast.tsx';

/** The report as it would be sent, and the switch that sends it. */
export function ReportMessage({ text }: { text?: string }): ReactNode {
  const t = useTranslations('statistics.report');
  const { api, me } = useHousehold();
  const action = useAction(useToast());
  const settings = useMessageSettings(me.id).data;
  if (!settings) return null;
  return (
    <Section title={t('message')}>
      <div className="card rows">
        <div className="padded">
          <Switch
            label={t('send')}
            hint={t('sendHint')}
            checked={settings.weekly_report}
            onChange={(weekly_report) => action.run(() => api('set_messages', { member: me.id, weekly_report }))}
          />
        </div>
        {text && (
          <Fold label={t('inWords')}>
            <p className="callout prose">{text}</p>
          </Fold>
        )}
      </div>
    </Section>
  );
}
