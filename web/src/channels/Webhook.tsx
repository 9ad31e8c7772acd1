import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CopyField } from '../ui/CopyField.tsx';

/** Where Twilio must send what members write, or why there is no such place. */
export function Webhook({ address }: { address: string | null }): ReactNode {
  const t = useTranslations('channels.whatsapp');
  if (!address) return <p className="callout">{t('noAddress')}</p>;
  return (
    <>
      <CopyField compact label={t('webhook')} hint={t('webhookHint')} value={address} />
      {!address.startsWith('https:') && <p className="callout">{t('plainAddress')}</p>}
    </>
  );
}
