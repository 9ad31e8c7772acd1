import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { LinkHealth } from '../../../../src/schema/home/home-assistant.ts';
import { useTimeWords } from '../../time/useTimeWords.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorNote } from '../../ui/Notices.tsx';
import { useSheets } from '../../ui/Sheet.tsx';
import { ConnectionSheet } from './ConnectionSheet.tsx';
import { useConnection } from './useConnection.ts';

export function Health({ health }: { health: LinkHealth }): ReactNode {
  const t = useTranslations('home.health');
  const words = useTimeWords();
  const { show } = useSheets();
  const connection = useConnection().data;
  const { status, since, sentence, last_failure: failure, home } = health;
  const address = connection?.settings?.url;
  return (
    <section className="card padded stack home-health" aria-label={t('title')}>
      <div className="home-health-head">
        <div className="grow">
          <h2>{t('title')}</h2>
          <p className="meta">
            <span data-status={status}>{t(`states.${status}`)}</span>
            {since && <span>{t('since', { when: words.moment(words.local(since)) })}</span>}
          </p>
        </div>
        {connection && <Button onClick={() => show(<ConnectionSheet connection={connection} />)}>{t('change')}</Button>}
      </div>
      {status === 'down' && <ErrorNote text={sentence} />}
      <div>
        {status === 'starting' && <p className="hint">{sentence}</p>}
        {home && <p className="hint">{t('about', { name: home.name, version: home.version })}</p>}
        {address && <p className="hint">{address}</p>}
        {failure && status !== 'down' && (
          <p className="hint">{t('lastFailure', { ago: words.ago(failure.at), sentence: failure.sentence })}</p>
        )}
      </div>
      {connection && home?.admin === false && <p className="callout">{t('notAdmin')}</p>}
    </section>
  );
}
