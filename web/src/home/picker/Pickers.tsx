import { Check } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { EntityView } from '../../../../src/schema/home/home-assistant.ts';
import { Button } from '../../ui/Button.tsx';
import { EntityList } from './EntityList.tsx';
import { EntityName } from './EntityName.tsx';
import type { Offer } from './useEntities.ts';

const MANY_AT_FIRST = 30;
const ONE_AT_FIRST = 6;

/** What there is to say about choosing something, and whether that rules it out. */
export interface Remark {
  note: string;
  barred?: boolean;
}

interface Shared<Item extends EntityView> {
  label: string;
  none: string;
  offer: Offer<Item>;
  remark?(item: Item): Remark | undefined;
}

function remarkOn<Item extends EntityView>({ offer, remark }: Shared<Item>, entity: string): Remark | undefined {
  const item = offer.find(entity);
  return item && remark?.(item);
}

export function ManyPicker<Item extends EntityView>(
  props: Shared<Item> & { chosen: string[]; onChange(chosen: string[]): void },
): ReactNode {
  const { label, none, offer, chosen, onChange } = props;
  // As it opened, so that no row moves under a finger.
  const [first] = useState(chosen);
  return (
    <EntityList label={label} none={none} offer={offer} first={first} atFirst={first.length + MANY_AT_FIRST}>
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
  /** These are offered first. */
  likely?: string[];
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
