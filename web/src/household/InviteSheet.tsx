import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { useTranslations } from 'use-intl';
import type { InviteView } from '../../../src/schema/accounts.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { Face } from '../pictures/Face.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Sheet } from '../ui/Sheet.tsx';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function InviteSheet({ member, invite }: { member: MemberView; invite: InviteView }): ReactNode {
  const t = useTranslations('invite');
  const words = useTimeWords();
  const link = new URL(invite.url ?? `#/link/${invite.secret}`, window.location.href);
  return (
    <Sheet title={t('title', { name: member.name })} figure={<Face member={member} />}>
      <QrCode text={link.href} label={t('qr')} />
      <p className="centred soft">{t('text', { when: words.moment(words.local(invite.expires_at)) })}</p>
      <CopyField label={t('link')} hint={LOOPBACK.test(link.hostname) ? t('loopback') : undefined} value={link.href} />
    </Sheet>
  );
}

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <path d={squares.join('')} />
    </svg>
  );
}
