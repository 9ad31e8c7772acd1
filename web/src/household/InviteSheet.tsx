import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { InviteView } from '../../../src/schema/accounts.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { Face } from '../pictures/Face.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { QrCode } from '../ui/QrCode.tsx';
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
