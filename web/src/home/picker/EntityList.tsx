import { ChevronDown, Search } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { EntityView } from '../../../../src/schema/home/home-assistant.ts';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { Unloaded } from '../../ui/Notices.tsx';
import { searchIn } from './search.ts';
import type { Offer } from './useEntities.ts';
import './picker.css';

const SEARCHED_FROM = 7;
const MORE_AT_ONCE = 50;
const LOADING = { error: null, refetch: (): void => {} };

interface Props {
  label: string;
  offer: Offer;
  /** These lead the list, and stay in it even if Home Assistant no longer has them. */
  first: string[];
  /** How many to show before anyone asks for more. */
  atFirst: number;
  /** What to say if the home has none. */
  none: string;
  /** Shown above what a search has found. */
  head?(found: string[]): ReactNode;
  children(entity: string): ReactNode;
}

export function EntityList({ label, offer, first, atFirst, none, head, children }: Props): ReactNode {
  const { items, trouble } = offer;
  const t = useTranslations('home.picker');
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(atFirst);
  const all = useMemo(() => withFirst(items ?? [], first), [items, first]);
  const search = useMemo(() => searchIn(all), [all]);
  const found = search(typed);

  if (!items && !trouble) return <Unloaded query={LOADING} />;
  return (
    <fieldset className="stack entity-list" aria-label={label}>
      {trouble && <p className="callout">{t('down', { trouble })}</p>}
      {all.length >= SEARCHED_FROM && (
        <div className="field-control entity-search">
          <Search />
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            autoComplete="off"
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setMost(atFirst);
            }}
            // Enter would save the form around it.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        </div>
      )}
      {found.length > 0 && (
        <ul className="card rows">
          {head?.(found.map(({ entity }) => entity))}
          {found.slice(0, most).map(({ entity }) => (
            <li key={entity}>{children(entity)}</li>
          ))}
          {found.length > most && (
            <li>
              <MenuItem
                icon={ChevronDown}
                label={t('more', { count: found.length - most })}
                onClick={() => setMost(most + MORE_AT_ONCE)}
              />
            </li>
          )}
        </ul>
      )}
      {items && found.length === 0 && (
        <p className="callout" role="status">
          {all.length === 0 ? none : t('noMatch', { typed })}
        </p>
      )}
    </fieldset>
  );
}

function withFirst(items: EntityView[], first: string[]): EntityView[] {
  const ordered = new Map<string, EntityView>(
    first.map((entity) => [entity, { entity, name: '', area: null, state: 'unknown' }]),
  );
  for (const item of items) ordered.set(item.entity, item);
  return [...ordered.values()];
}
