import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { useHousehold } from '../api/household.ts';

/** A larger number would only nag. */
const MOST_COUNTED = 9;

export function InboxLink(): ReactNode {
  const t = useTranslations('inbox');
  const { api, settings, me } = useHousehold();
  const { data: unread = 0 } = useQuery({
    queryKey: [settings.id, 'unread'],
    queryFn: async () => (await api('get_inbox', { member: me.id, limit: 1 })).unread,
  });
  return (
    <Link href="/inbox" className="icon-button inbox-link" aria-label={t('open', { unread })}>
      <Inbox />
      {unread > 0 && (
        <span className="count">{unread > MOST_COUNTED ? t('many', { most: MOST_COUNTED }) : unread}</span>
      )}
    </Link>
  );
}
