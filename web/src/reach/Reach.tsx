import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { MemberChannelsView } from '../../../src/schema/channel-views.ts';
import type { LinkChannel } from '../../../src/schema/channels.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { CHANNELS } from '../api/useChannels.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { useToast } from '../ui/Toast.tsx';
import { ChannelHead } from './ChannelHead.tsx';
import { Devices } from './Devices.tsx';
import { useLinking } from './LinkSheet.tsx';
import { SendTest } from './SendTest.tsx';

interface Props {
  member: MemberView;
  links: MemberChannelsView;
}

/** A member's connection to each channel that the household has. */
export function Reach({ member, links }: Props): ReactNode {
  const t = useTranslations('reach');
  const { isAdmin } = useHousehold();
  const channels = CHANNELS.filter((channel) => links[channel].set_up);
  return (
    <Section title={t('title')}>
      <ul className="card rows">
        {channels.map((channel) => (
          <li key={channel} className="padded stack">
            {channel === 'push' ? (
              <Devices member={member} push={links.push} />
            ) : (
              <OneLink member={member} links={links} channel={channel} />
            )}
          </li>
        ))}
        {channels.length === 0 && (
          <li className="padded stack">
            <p className="hint">{t('none')}</p>
            {isAdmin && (
              <Link href="/channels" className="button button-quiet">
                {t('toChannels')}
              </Link>
            )}
          </li>
        )}
      </ul>
    </Section>
  );
}

function OneLink({ member, links, channel }: Props & { channel: LinkChannel }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const toast = useToast();
  const action = useAction();
  const startLinking = useLinking(member);
  const { link } = links[channel];

  async function unlink(): Promise<void> {
    await api('unlink_channel', { member: member.id, channel });
    toast(t('reach.unlinked', { channel: t(`channels.names.${channel}`) }));
  }

  const connect = (
    <Button tone="primary" aria-busy={action.busy} onClick={() => action.run(() => startLinking(channel))}>
      {t('reach.link')}
    </Button>
  );
  return (
    <>
      <ChannelHead channel={channel} action={!link && connect}>
        <span data-look={link && !link.stopped ? 'done' : undefined}>
          {link ? t('reach.linked', { label: link.label }) : t('reach.notLinked')}
        </span>
      </ChannelHead>
      {channel === 'companion'
        ? links.companion.hindrance && <p className="callout">{links.companion.hindrance.sentence}</p>
        : link?.stopped && <p className="callout">{t(`reach.stopped.${channel}`)}</p>}
      {link && (
        <SendTest member={member.id} channel={channel}>
          <Button onClick={() => action.run(unlink)}>{t('reach.unlink')}</Button>
        </SendTest>
      )}
      <ErrorNote text={action.error} />
    </>
  );
}
