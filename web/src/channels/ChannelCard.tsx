import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { ChannelsView } from '../../../src/schema/channel-views.ts';
import type { Hindrance, OutsideChannel } from '../../../src/schema/channels.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { isReachable, useMemberChannels } from '../api/useChannels.ts';
import { obstacleHere } from '../push/subscribe.ts';
import { ChannelHead } from '../reach/ChannelHead.tsx';
import { useLinking } from '../reach/LinkSheet.tsx';
import { SendTest } from '../reach/SendTest.tsx';
import { TurnOn } from '../reach/TurnOn.tsx';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { CompanionSheet } from './CompanionSheet.tsx';
import { Health } from './Health.tsx';
import { PushSheet } from './PushSheet.tsx';
import { TelegramSheet } from './TelegramSheet.tsx';
import { Webhook } from './Webhook.tsx';
import { WhatsAppSheet } from './WhatsAppSheet.tsx';

export function ChannelCard({ channel, channels }: { channel: OutsideChannel; channels: ChannelsView }): ReactNode {
  const t = useTranslations('channels');
  const { show } = useSheets();
  const { whatsapp, telegram, push, companion } = channels;
  const { settings, health } = channels[channel];
  const state = settings ? (health.failing ? 'failing' : 'working') : 'off';
  const identity = {
    whatsapp: whatsapp.settings?.sender,
    telegram: telegram.settings && t('bot', { name: telegram.settings.bot_name }),
    push: undefined,
    companion: undefined,
  }[channel];
  const sheet = {
    whatsapp: <WhatsAppSheet whatsapp={whatsapp} />,
    telegram: <TelegramSheet isSetUp={telegram.settings !== null} />,
    push: <PushSheet settings={push.settings} />,
    companion: <CompanionSheet isSetUp={companion.settings !== null} />,
  }[channel];
  const hindrance = channel === 'companion' ? companion.hindrance : null;
  const isPossible = channel === 'whatsapp' ? whatsapp.webhook_url !== null : hindrance?.code !== 'no_home';
  const setUp = isPossible && (
    <Button tone="primary" onClick={() => show(sheet)}>
      {t('setUp')}
    </Button>
  );

  return (
    <li className="card padded stack" aria-label={t(`names.${channel}`)}>
      <ChannelHead channel={channel} action={!settings && setUp}>
        <span data-look={state === 'working' ? 'done' : undefined} data-failing={state === 'failing'}>
          {t(`states.${state}`)}
        </span>
        {identity && <span>{identity}</span>}
      </ChannelHead>
      {settings ? <Health health={health} /> : <p className="hint">{t(`about.${channel}`)}</p>}
      {channel === 'whatsapp' && (settings || !isPossible) && <Webhook address={whatsapp.webhook_url} />}
      {channel === 'push' && !settings && <Insecure />}
      {hindrance && <HomeHindrance hindrance={hindrance} />}
      {settings && <OwnTest channel={channel} change={<Button onClick={() => show(sheet)}>{t('change')}</Button>} />}
    </li>
  );
}

function HomeHindrance({ hindrance }: { hindrance: Hindrance }): ReactNode {
  const t = useTranslations('channels.companion');
  return hindrance.code === 'no_home' ? (
    <Link href="/home" className="button button-quiet">
      {t('toHome')}
    </Link>
  ) : (
    <p className="callout">{hindrance.sentence}</p>
  );
}

function Insecure(): ReactNode {
  const t = useTranslations('reach.obstacles');
  return obstacleHere() === 'insecure' && <p className="callout">{t('insecure')}</p>;
}

/** A test goes to the admin, who is helped to connect first. */
function OwnTest({ channel, change }: { channel: OutsideChannel; change: ReactNode }): ReactNode {
  const t = useTranslations('channels');
  const { me } = useHousehold();
  const action = useAction();
  const startLinking = useLinking(me);
  const links = useMemberChannels(me.id).data;
  return (
    <>
      {links && !isReachable(links, channel) && (
        <>
          <p className="hint">{t('connectFirst')}</p>
          {channel === 'push' ? (
            <TurnOn push={links.push} />
          ) : (
            <Button tone="primary" aria-busy={action.busy} onClick={() => action.run(() => startLinking(channel))}>
              {t('connectMine')}
            </Button>
          )}
          <ErrorNote text={action.error} />
        </>
      )}
      <SendTest member={me.id} channel={channel}>
        {change}
      </SendTest>
    </>
  );
}
