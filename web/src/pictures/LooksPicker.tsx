import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Colour } from '../../../src/schema/settings.ts';
import { Face, type Looks } from './Face.tsx';
import { PicturePicker } from './PicturePicker.tsx';
import { FACES } from './set.ts';

const COLOURS: Colour[] = ['blue', 'teal', 'purple', 'pink', 'brown', 'slate'];

/** A colour and an animal that the others do not have, while any are left. */
export function freshLooks(others: Looks[]): Looks {
  const uses = (colour: Colour): number => others.filter((other) => other.colour === colour).length;
  return {
    name: '',
    colour: COLOURS.reduce((rarest, colour) => (uses(colour) < uses(rarest) ? colour : rarest)),
    picture: Object.values(FACES).find((face) => others.every((other) => other.picture !== face)) ?? null,
  };
}

export function LooksPicker({ value, onChange }: { value: Looks; onChange(change: Partial<Looks>): void }): ReactNode {
  const t = useTranslations();
  return (
    <div className="stack">
      <fieldset className="swatches" aria-label={t('common.colour')}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            data-colour={colour}
            aria-label={t(`colours.${colour}`)}
            aria-pressed={colour === value.colour}
            onClick={() => onChange({ colour })}
          >
            <span>{colour === value.colour && <Check />}</span>
          </button>
        ))}
      </fieldset>
      <PicturePicker pictures={FACES} value={value.picture} onChange={(picture) => onChange({ picture })}>
        <button
          type="button"
          aria-label={t('common.initial')}
          aria-pressed={value.picture === null}
          onClick={() => onChange({ picture: null })}
        >
          <Face member={{ ...value, picture: null }} size="small" />
        </button>
      </PicturePicker>
    </div>
  );
}
