import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { Button } from '../ui/Button.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { WebhookCard } from './WebhookCard.tsx';
import { WebhookSheet } from './WebhookSheet.tsx';
import './webhooks.css';

/** An attempt leaves no line in history, so no live update tells of it. */
const HEALTH_MS = 3000;

export function WebhooksScreen(): ReactNode {
  const t = useTranslations('webhooks');
  const { api, settings } = useHousehold();
  const { show } = useSheets();
  const query = useQuery({
    queryKey: [settings.id, 'webhooks'],
    queryFn: () => api('list_webhooks', {}),
    refetchInterval: HEALTH_MS,
  });
  return (
    <Page title={t('title')} back="/household">
      <div className="webhooks">
        <p className="hint">{t('text')}</p>
        {query.data?.map((webhook) => <WebhookCard key={webhook.id} webhook={webhook} />) ?? <Unloaded query={query} />}
        <Button tone="primary" icon={Plus} onClick={() => show(<WebhookSheet />)}>
          {t('add')}
        </Button>
      </div>
    </Page>
  );
}
