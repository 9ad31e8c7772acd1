import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { SentView } from '../../../src/schema/channel-views.ts';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';

const FOLLOW_MS = 1500;
const MOST_LOOKS = 40;

/** WhatsApp takes a message first, and says later whether it arrived. */
function isUnderWay({ status, channel }: SentView): boolean {
  return status === 'queued' || (status === 'sent' && channel === 'whatsapp');
}

interface Props {
  member: string;
  channel: OutsideChannel;
  /** A button to stand beside this one. */
  children?: ReactNode;
}

/** Sends a test, and follows it until its fate is known. */
export function SendTest({ member, channel, children }: Props): ReactNode {
  const t = useTranslations('reach');
  const { api, settings } = useHousehold();
  const action = useAction();
  const [test, setTest] = useState<SentView>();
  const followed = useQuery({
    queryKey: [settings.id, 'test', test?.id],
    queryFn: async () => (await api('list_sent', { member })).find(({ id }) => id === test?.id) ?? null,
    enabled: test !== undefined && isUnderWay(test),
    refetchInterval: ({ state }) =>
      state.data && isUnderWay(state.data) && state.dataUpdateCount < MOST_LOOKS ? FOLLOW_MS : false,
  });
  const latest = followed.data ?? test;

  async function send(): Promise<void> {
    setTest(undefined);
    setTest(await api('send_test', { member, channel }));
  }

  return (
    <>
      <div className="pair">
        {children}
        <Button aria-busy={action.busy} onClick={() => action.run(send)}>
          {t('test')}
        </Button>
      </div>
      {latest && (
        <p className="callout" role="status">
          {latest.sentence}
          {latest.trouble && !latest.sentence.includes(latest.trouble.sentence) && (
            <span className="hint">{latest.trouble.sentence}</span>
          )}
        </p>
      )}
      <ErrorNote text={action.error} />
    </>
  );
}
