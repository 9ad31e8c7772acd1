import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { ChannelHealth } from '../../../src/schema/channel-views.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { ErrorNote } from '../ui/Notices.tsx';

const COUNTS = ['sent', 'failed', 'unknown', 'unreachable'] as const;

export function Health({ health }: { health: ChannelHealth }): ReactNode {
  const t = useTranslations('channels');
  const format = useFormatter();
  const words = useTimeWords();
  const { failing, last_failure, queued } = health;
  const failure = last_failure && { sentence: last_failure.sentence, ago: words.ago(last_failure.at) };
  const counts = COUNTS.filter((key) => key === 'sent' || health[key] > 0).map((key) =>
    t(`counts.${key}`, { count: health[key] }),
  );
  return (
    <>
      {failing && failure && <ErrorNote text={failure.sentence} />}
      <div>
        <p className="hint">{t('week', { counts: format.list(counts) })}</p>
        {queued > 0 && <p className="hint">{t('queued', { count: queued })}</p>}
        {failure && <p className="hint">{t(failing ? 'lastTried' : 'lastFailure', failure)}</p>}
      </div>
    </>
  );
}
