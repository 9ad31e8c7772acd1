import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MqttView } from '../../../src/schema/home/mqtt.ts';
import { useHousehold } from '../api/household.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { YamlCard } from './YamlCard.tsx';

export function Examples(): ReactNode {
  const t = useTranslations('mqtt.examples');
  const { api, settings } = useHousehold();
  const query = useQuery({ queryKey: [settings.id, 'mqtt_examples'], queryFn: () => api('get_mqtt_examples', {}) });
  if (!query.data) return <Unloaded query={query} />;
  const { dashboard, automations } = query.data;
  return (
    <>
      <Section title={t('dashboard')}>
        <YamlCard
          name="dashboard"
          title={t('dashboardTitle', { household: settings.name })}
          hint={t('dashboardHint')}
          yaml={dashboard}
        />
      </Section>
      <Section title={t('automations')}>
        <p className="hint">{t('automationsHint')}</p>
        {automations.map(({ key, ...automation }) => (
          <YamlCard key={key} name={key} {...automation} />
        ))}
      </Section>
    </>
  );
}

export function Topics({ topics }: Pick<MqttView, 'topics'>): ReactNode {
  const t = useTranslations('mqtt.topics');
  const { board, me } = useHousehold();
  const example = JSON.stringify({ command: 'claim', chore: board.chores[0]?.name ?? '…', member: me.name }, null, 1);
  return (
    <Section title={t('title')}>
      <div className="card padded stack">
        <CopyField compact label={t('command')} hint={t('commandHint', { example })} value={topics.command} />
        <CopyField compact label={t('answer')} value={topics.answer} />
      </div>
    </Section>
  );
}
