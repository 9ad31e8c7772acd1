import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import { useChannels } from '../api/useChannels.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';

export function FailingChannel({ channel }: { channel: OutsideChannel }): ReactNode {
  const t = useTranslations('channels');
  const failure = useChannels().data?.[channel].health.last_failure;
  return (
    <li className="row">
      <ChoreTile chore={{ name: '', picture: PICTURES.electric_plug }} />
      <Link href="/channels" className="row-main">
        <span className="row-title clamp">{t('failing', { channel: t(`names.${channel}`) })}</span>
        <span className="hint clamp">{failure?.sentence}</span>
      </Link>
      <ChevronRight className="chevron" />
    </li>
  );
}
