import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ErrorNote } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { Switch } from '../ui/Switch.tsx';

export function Approvals({ approvesAs }: { approvesAs: string | null }): ReactNode {
  const t = useTranslations('mqtt.approvals');
  const { api, me, member, settings } = useHousehold();
  const action = useAction();
  return (
    <Section title={t('title')}>
      <div className="card padded stack">
        <p className="hint">{t(settings.points ? 'alwaysWithPoints' : 'always')}</p>
        <Switch
          label={t('allow')}
          hint={t(settings.points ? 'hintWithPoints' : 'hint')}
          checked={approvesAs !== null}
          onChange={(allowed) => action.run(() => api('allow_mqtt_approvals', { allowed }))}
        />
        <ErrorNote text={action.error} />
        <p className="callout">
          {t('warning')} {t('inNameOf', { name: member(approvesAs ?? me.id).name })}
        </p>
      </div>
    </Section>
  );
}
