import { ExternalLink } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslations } from 'use-intl';
import type { LinkCodeView } from '../../../src/schema/channel-views.ts';
import type { ChatChannel, LinkChannel } from '../../../src/schema/channels.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { isReachable, useMemberChannels } from '../api/useChannels.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { ChannelTile } from './ChannelHead.tsx';
import { PhoneSheet } from './PhoneSheet.tsx';

const WATCH_MS = 1500;

/** Asks for a one-time code and shows it, or shows the phones to choose from. */
export function useLinking(member: MemberView): (channel: LinkChannel) => Promise<void> {
  const { api } = useHousehold();
  const { show } = useSheets();
  return async (channel) => {
    if (channel === 'companion') return show(<PhoneSheet member={member} />);
    const code = await api('create_link_code', { member: member.id, channel });
    show(<LinkSheet member={member} channel={channel} code={code} />);
  };
}

/** Closes by itself when the code arrives. */
function LinkSheet({
  member,
  channel,
  code,
}: {
  member: MemberView;
  channel: ChatChannel;
  code: LinkCodeView;
}): ReactNode {
  const t = useTranslations();
  const { me, now } = useHousehold();
  const words = useTimeWords();
  const { close } = useSheets();
  const toast = useToast();
  const links = useMemberChannels(member.id, WATCH_MS).data;
  const linked = links !== undefined && isReachable(links, channel);
  const own = member.id === me.id;
  const names = { channel: t(`channels.names.${channel}`), name: member.name, own: String(own) };

  const finish = useEffectEvent(() => {
    close();
    toast(t('reach.nowLinked', names));
  });
  useEffect(() => {
    if (linked) finish();
  }, [linked]);

  const head = { title: t('reach.linkTitle', names), figure: <ChannelTile channel={channel} /> };
  if (Date.parse(code.expires_at) <= now) return <Sheet {...head} error={t('reach.expired')} />;
  // Opened by someone else, the link would connect their account in the member's name.
  const footer = own && (
    <a className="button button-primary" href={code.url} target="_blank" rel="noreferrer">
      <ExternalLink />
      {t('reach.openChat', names)}
    </a>
  );
  return (
    <Sheet {...head} footer={footer}>
      <QrCode text={code.url} label={t('reach.qr')} />
      <p className="centred soft">
        {t('reach.linkText', { ...names, to: code.send_to, when: words.moment(words.local(code.expires_at)) })}
      </p>
      <CopyField compact label={t('reach.code')} value={code.code} />
    </Sheet>
  );
}
