import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Offer } from './useEntities.ts';

/** The id is there to tell apart two of one name. */
export function EntityName({ offer, entity, note }: { offer: Offer; entity: string; note?: string }): ReactNode {
  const t = useTranslations('home.picker');
  const found = offer.find(entity);
  return (
    <span className="grow">
      <span className="row-title clamp">{offer.nameOf(entity)}</span>
      <span className="meta">
        {found?.area && <span className="meta-name">{found.area}</span>}
        <span>{entity}</span>
        {found?.state === 'unavailable' && <span data-look="late">{t('unavailable')}</span>}
        {offer.isMissing(entity) && <span data-look="late">{t('missing')}</span>}
      </span>
      {note && <span className="hint entity-note">{note}</span>}
    </span>
  );
}
