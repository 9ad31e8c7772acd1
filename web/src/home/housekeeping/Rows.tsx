import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { PictureKey } from '../../pictures/set.ts';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { useSheets } from '../../ui/Sheet.tsx';
import { OpeningRow } from '../OpeningRow.tsx';
import { type ListName, useEntities } from '../picker/useEntities.ts';

interface Props {
  picture: PictureKey;
  /** Without one, the row is named after its entity. */
  title?: string;
  /** Without one, the row lists its entities, or says `none`. */
  text?: string;
  none?: string;
  list: ListName;
  entities: string[];
  sheet: ReactNode;
}

/** A setting that names entities, with a warning if Home Assistant no longer has one of them. */
export function EntitiesRow({ picture, title, text, none = '', list, entities, sheet }: Props): ReactNode {
  const t = useTranslations('home.picker');
  const format = useFormatter();
  const { show } = useSheets();
  const offer = useEntities(list);
  const names = format.list(entities.map(offer.nameOf));
  const missing = entities.filter(offer.isMissing).map(offer.nameOf);
  return (
    <OpeningRow
      picture={picture}
      title={title ?? names}
      text={text ?? (names || none)}
      warning={missing.length > 0 && (title ? t('missingNames', { names: format.list(missing) }) : t('missing'))}
      onClick={() => show(sheet)}
    />
  );
}

export function AddRow({ label, sheet }: { label: string; sheet: ReactNode }): ReactNode {
  const { show } = useSheets();
  return (
    <li>
      <MenuItem icon={Plus} label={label} onClick={() => show(sheet)} />
    </li>
  );
}
