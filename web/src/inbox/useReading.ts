import { useEffect, useEffectEvent, useState } from 'react';
import type { InboxView } from '../../../src/schema/inbox.ts';
import { useHousehold } from '../api/household.ts';
import { queryClient } from '../api/session.ts';

/** Marks what is on screen as read. Returns the number from which messages were new during this visit. */
export function useReading(inbox: InboxView | undefined): number {
  const { api, me, settings } = useHousehold();
  const [newFrom, setNewFrom] = useState(Number.POSITIVE_INFINITY);
  const oldestUnread = inbox?.messages.slice(0, inbox.unread).at(-1)?.number;
  const markRead = useEffectEvent(async () => {
    // If this fails the badge stays, which is all that needs saying.
    await api('read_inbox', { member: me.id }).catch(() => undefined);
    await queryClient.invalidateQueries({ queryKey: [settings.id] });
  });

  useEffect(() => {
    if (oldestUnread === undefined) return;
    setNewFrom((earlier) => Math.min(earlier, oldestUnread));
    void markRead();
  }, [oldestUnread]);
  return newFrom;
}
