import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CHANNELS, useChannels } from '../api/useChannels.ts';
import { Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { ChannelCard } from './ChannelCard.tsx';
import './channels.css';

export function ChannelsScreen(): ReactNode {
  const t = useTranslations('channels');
  const query = useChannels();
  const channels = query.data;
  return (
    <Page title={t('title')} back="/household">
      <p className="hint">{t('text')}</p>
      {channels ? (
        <ul className="channel-list">
          {CHANNELS.map((channel) => (
            <ChannelCard key={channel} channel={channel} channels={channels} />
          ))}
        </ul>
      ) : (
        <Unloaded query={query} />
      )}
    </Page>
  );
}
