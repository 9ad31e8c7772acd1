import { Pencil, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { WebhookView } from '../../../src/schema/webhooks.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { WebhookSheet } from './WebhookSheet.tsx';
import '../reach/reach.css';

export function WebhookCard({ webhook }: { webhook: WebhookView }): ReactNode {
  const t = useTranslations('webhooks');
  const { api } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const words = useTimeWords();
  const testing = useAction(toast);
  const pausing = useAction(toast);
  const { id, name, url, status, waiting, delivered_at, failure } = webhook;
  const [tested, setTested] = useState<{ of: string; trouble: string | undefined }>();
  // A failed test says nothing about another address, or once something has got through.
  const standing = JSON.stringify([url, delivered_at]);
  const isPaused = status === 'paused' || status === 'stopped';

  async function test(): Promise<void> {
    const { delivered, trouble } = await api('test_webhook', { webhook: id });
    setTested({ of: standing, trouble: trouble?.sentence });
    if (delivered) toast(t('tested'));
  }

  const skip = (
    <ConfirmSheet
      title={t('skipTitle')}
      text={t('skipText', { name })}
      confirm={t('skipConfirm')}
      onConfirm={() => api('skip_webhook_events', { webhook: id })}
    />
  );
  const health = [
    status === 'stopped' && t('stopped'),
    waiting > 0 && t('waiting', { count: waiting }),
    failure?.retry_at && t('retry', { at: words.moment(words.local(failure.retry_at)) }),
    delivered_at && t('delivered', { ago: words.ago(delivered_at) }),
  ].filter(Boolean);
  return (
    <section className="card padded stack" aria-label={name}>
      <div className="channel-head">
        <span className="tile channel-tile">
          <Webhook />
        </span>
        <div className="grow">
          <h2 className="clamp">{name}</h2>
          <p className="meta">
            <span data-look={status === 'working' ? 'done' : undefined} data-failing={failure !== null}>
              {t(`states.${status}`)}
            </span>
            <span>{new URL(url).host}</span>
          </p>
        </div>
        <IconButton icon={Pencil} label={t('change')} onClick={() => show(<WebhookSheet webhook={webhook} />)} />
      </div>
      <ErrorNote text={(tested?.of === standing && tested.trouble) || failure?.sentence} />
      {health.length > 0 && <p className="hint">{health.join(' ')}</p>}
      <div className="webhook-actions">
        <Button aria-busy={testing.busy} onClick={() => testing.run(test)}>
          {t('test')}
        </Button>
        <Button
          aria-busy={pausing.busy}
          onClick={() => pausing.run(() => api('edit_webhook', { webhook: id, paused: !isPaused }))}
        >
          {t(isPaused ? 'resume' : 'pause')}
        </Button>
        {waiting > 0 && (isPaused || failure) && <Button onClick={() => show(skip)}>{t('skip')}</Button>}
      </div>
    </section>
  );
}
