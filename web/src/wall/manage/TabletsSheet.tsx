import { ChevronRight, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Picture } from '../../pictures/Picture.tsx';
import { PICTURES } from '../../pictures/set.ts';
import { useTimeWords } from '../../time/useTimeWords.ts';
import { Button } from '../../ui/Button.tsx';
import { Unloaded } from '../../ui/Notices.tsx';
import { Sheet, useSheets } from '../../ui/Sheet.tsx';
import { PairingSheet } from './PairingSheet.tsx';
import { TabletForm } from './TabletForm.tsx';
import { useTablets } from './useTablets.ts';

export function TabletsSheet(): ReactNode {
  const t = useTranslations('wall.tablets');
  const words = useTimeWords();
  const { show } = useSheets();
  const tablets = useTablets();
  const footer = (
    <Button tone="primary" icon={Plus} onClick={() => show(<PairingSheet />)}>
      {t('add')}
    </Button>
  );
  return (
    <Sheet title={t('title')} footer={footer}>
      <p className="soft">{t('text')}</p>
      {!tablets.data && <Unloaded query={tablets} rows={1} />}
      {tablets.data && tablets.data.length > 0 && (
        <ul className="card rows">
          {tablets.data.map((tablet) => (
            <li key={tablet.id} className="row">
              <span className="tile">
                <Picture emoji={PICTURES.mobile_phone} />
              </span>
              <button type="button" className="row-main" onClick={() => show(<TabletForm tablet={tablet} />)}>
                <span className="row-title clamp">{tablet.name}</span>
                <span className="meta">
                  {tablet.paired ? t('paired', { ago: words.ago(tablet.created_at) }) : t('unpaired')}
                </span>
              </button>
              <ChevronRight className="chevron" />
            </li>
          ))}
        </ul>
      )}
    </Sheet>
  );
}
