import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MqttView } from '../../../src/schema/home/mqtt.ts';
import { useHousehold } from '../api/household.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { BrokerSheet } from './BrokerSheet.tsx';
import '../reach/reach.css';

export function BrokerCard({ mqtt }: { mqtt: MqttView }): ReactNode {
  const t = useTranslations('mqtt');
  const { api } = useHousehold();
  const { show } = useSheets();
  const words = useTimeWords();
  const { settings } = mqtt;
  const { status, since, trouble, published } = mqtt.health;
  const ago = since ? words.ago(since) : '';
  const forget = (
    <ConfirmSheet
      title={t('forgetTitle')}
      text={t('forgetText')}
      confirm={t('forget')}
      onConfirm={() => api('forget_mqtt', {})}
    />
  );
  return (
    <section className="card padded stack" aria-label={t('broker')}>
      <div className="channel-head">
        <span className="tile channel-tile">
          <Radio />
        </span>
        <div className="grow">
          <h2>{t('broker')}</h2>
          <p className="meta">
            <span data-look={status === 'connected' ? 'done' : undefined} data-failing={status === 'failing'}>
              {t(`states.${status}`)}
            </span>
            {settings && <span>{settings.url ?? t('own')}</span>}
          </p>
        </div>
      </div>
      <ErrorNote text={trouble?.sentence} />
      {status === 'not_set_up' && <p className="hint">{t('about')}</p>}
      {status === 'connected' && <p className="hint">{t('working', { count: published, ago })}</p>}
      {status === 'failing' && <p className="hint">{t('failing', { ago })}</p>}
      {status === 'leaving' ? (
        <>
          <p className="hint">{t('leaving')}</p>
          <Button onClick={() => show(forget)}>{t('forget')}</Button>
        </>
      ) : (
        <Button tone={settings ? 'quiet' : 'primary'} onClick={() => show(<BrokerSheet mqtt={mqtt} />)}>
          {t(settings ? 'change' : 'setUp')}
        </Button>
      )}
    </section>
  );
}
