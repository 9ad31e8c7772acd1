import { BellRing, type LucideIcon, MessageCircle, Send, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import './reach.css';

const ICONS: Record<OutsideChannel, LucideIcon> = {
  whatsapp: MessageCircle,
  telegram: Send,
  push: BellRing,
  companion: Smartphone,
};

export function ChannelTile({ channel }: { channel: OutsideChannel }): ReactNode {
  const Icon = ICONS[channel];
  return (
    <span className="tile channel-tile">
      <Icon />
    </span>
  );
}

interface Props {
  channel: OutsideChannel;
  /** Where it stands, under its name. */
  children: ReactNode;
  action?: ReactNode;
}

export function ChannelHead({ channel, children, action }: Props): ReactNode {
  const t = useTranslations('channels.names');
  return (
    <div className="channel-head">
      <ChannelTile channel={channel} />
      <div className="grow">
        <h2>{t(channel)}</h2>
        <p className="meta">{children}</p>
      </div>
      {action}
    </div>
  );
}
