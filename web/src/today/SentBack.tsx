import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ShareView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';

export function SentBack({ share }: { share: ShareView }): ReactNode {
  const t = useTranslations('task');
  const { member } = useHousehold();
  if (!share.sent_back) return null;
  const by = member(share.sent_back.by);
  const { note } = share.sent_back;
  return (
    <p className="sent-back" data-colour={by.colour}>
      <Face member={by} size="small" />
      <span className="grow">
        {note ? t('sentBackWith', { name: by.name, note }) : t('sentBack', { name: by.name })}
      </span>
    </p>
  );
}
