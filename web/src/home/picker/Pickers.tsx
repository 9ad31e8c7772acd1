import { Check, CheckCheck } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { EntityView } from '../../../../src/schema/home/home-assistant.ts';
import { Button } from '../../ui/Button.tsx';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { EntityList } from './EntityList.tsx';
import { EntityName } from './EntityName.tsx';
import type { Offer } from './useEntities.ts';

const MANY_AT_FIRST = 30;
const ONE_AT_FIRST = 6;
/** More than this is more than anyone would look through afterwards. */
const MOST_IN_BULK = 200;

/** What there is to say about choosing something, and whether that rules it out. */
export interface Remark {
  note: string;
  barred?: boolean;
}

interface Shared<Item extends EntityView> {
  label: string;
  none: string;
  offer: Offer<Item>;
  /** These are offered first. */
  likely?: string[];
  remark?(item: Item): Remark | undefined;
}

function remarkOn<Item extends EntityView>({ offer, remark }: Shared<Item>, entity: string): Remark | undefined {
  const item = offer.find(entity);
  return item && remark?.(item);
}

interface ManyProps<Item extends EntityView> extends Shared<Item> {
  chosen: string[];
  /** Offers to choose at once all that a search finds, but for those with a remark. */
  inBulk?: boolean;
  onChange(chosen: string[]): void;
}

export function ManyPicker<Item extends EntityView>(props: ManyProps<Item>): ReactNode {
  const t = useTranslations('home.picker');
  const { label, none, offer, chosen, likely, inBulk, onChange } = props;
  // As it opened, so that no row moves under a finger.
  const [opened] = useState(chosen);
  const first = useMemo(() => [...opened, ...(likely ?? [])], [opened, likely]);

  function bulk(found: string[]): ReactNode {
    const plain = found.filter((entity) => offer.find(entity) && !remarkOn(props, entity));
    if (!inBulk || plain.length < 2 || plain.length > MOST_IN_BULK) return null;
    const fresh = plain.filter((entity) => !chosen.includes(entity));
    const next = fresh.length > 0 ? [...chosen, ...fresh] : chosen.filter((entity) => !plain.includes(entity));
    const words = t(fresh.length > 0 ? 'all' : 'noneOf', { count: plain.length });
    return (
      <li>
        <MenuItem icon={CheckCheck} label={words} onClick={() => onChange(next)} />
      </li>
    );
  }

  return (
    <EntityList
      label={label}
      none={none}
      offer={offer}
      first={first}
      atFirst={opened.length + MANY_AT_FIRST}
      head={bulk}
    >
      {(entity) => {
        const remark = remarkOn(props, entity);
        const checked = chosen.includes(entity);
        return (
          <label className="entity">
            <span className="entity-box">
              <input
                type="checkbox"
                checked={checked}
                disabled={remark?.barred && !checked}
                onChange={() => onChange(checked ? chosen.filter((other) => other !== entity) : [...chosen, entity])}
              />
              <Check />
            </span>
            <EntityName offer={offer} entity={entity} note={remark?.note} />
          </label>
        );
      }}
    </EntityList>
  );
}

interface OneProps<Item extends EntityView> extends Shared<Item> {
  hint?: string;
  chosen: string | null;
  onChange(chosen: Item): void;
}

/** A list until something is chosen, and then only that. */
export function OnePicker<Item extends EntityView>(props: OneProps<Item>): ReactNode {
  const t = useTranslations();
  const { label, hint, none, offer, chosen, likely, onChange } = props;
  const [changing, setChanging] = useState(false);
  const [picked, setPicked] = useState(false);
  const first = useMemo(() => [...(chosen ? [chosen] : []), ...(likely ?? [])], [chosen, likely]);

  function pick(entity: string): void {
    const item = offer.find(entity);
    if (item && entity !== chosen) onChange(item);
    setChanging(false);
    setPicked(true);
  }

  return (
    <div className="entity-field">
      <p className="entity-label">{label}</p>
      {hint && <p className="hint">{hint}</p>}
      {chosen && !changing ? (
        <div className="card entity">
          <EntityName offer={offer} entity={chosen} note={remarkOn(props, chosen)?.note} />
          {/* The row that had the keyboard's focus has just gone. */}
          <Button autoFocus={picked} onClick={() => setChanging(true)}>
            {t('home.picker.change')}
          </Button>
        </div>
      ) : (
        <EntityList label={label} none={none} offer={offer} first={first} atFirst={ONE_AT_FIRST}>
          {(entity) => {
            const remark = remarkOn(props, entity);
            return (
              <button
                type="button"
                className="entity"
                disabled={remark?.barred && entity !== chosen}
                onClick={() => pick(entity)}
              >
                <EntityName offer={offer} entity={entity} note={remark?.note} />
                {entity === chosen && <Check />}
              </button>
            );
          }}
        </EntityList>
      )}
    </div>
  );
}
