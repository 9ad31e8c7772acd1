import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { useHousehold } from '../api/household.ts';

const MOST_COUNTED = 99;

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
      {unread > 0 && <span className="count">{Math.min(unread, MOST_COUNTED)}</span>}
    </Link>
  );
}
