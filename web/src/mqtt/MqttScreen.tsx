import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { Approvals } from './Approvals.tsx';
import { BrokerCard } from './BrokerCard.tsx';
import { Examples, Topics } from './Examples.tsx';
import './mqtt.css';

/** A connection comes and goes with no line in history, so no live update tells of it. */
const HEALTH_MS = 2000;

export function MqttScreen(): ReactNode {
  const t = useTranslations('mqtt');
  const { api, settings } = useHousehold();
  const query = useQuery({
    queryKey: [settings.id, 'mqtt'],
    queryFn: () => api('get_mqtt', {}),
    refetchInterval: HEALTH_MS,
  });
  const mqtt = query.data;
  return (
    <Page title={t('title')} back="/home">
      <div className="mqtt">
        <p className="hint">{t('text')}</p>
        {mqtt ? <BrokerCard mqtt={mqtt} /> : <Unloaded query={query} />}
        {mqtt?.settings && mqtt.health.status !== 'leaving' && (
          <>
            <Approvals approvesAs={mqtt.settings.approves_as} />
            <Examples />
            <Topics topics={mqtt.topics} />
          </>
        )}
      </div>
    </Page>
  );
}
