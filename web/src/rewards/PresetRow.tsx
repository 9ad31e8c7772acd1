import type { ReactNode } from 'react';
import type { Preset, PresetKind } from '../../../src/schema/shop.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useAmountWords } from '../ui/useAmountWords.ts';

export const USUAL_PICTURES: Record<PresetKind, string> = {
  bonus: PICTURES.thumbs_up,
  penalty: PICTURES.cloud_with_rain,
};

export function signedPoints({ kind, points }: Preset): number {
  return kind === 'bonus' ? points : -points;
}

export function PresetRow({ preset, onTap }: { preset: Preset; onTap(): void }): ReactNode {
  const words = useAmountWords();
  const { name, kind, picture } = preset;
  return (
    <li className="row">
      <ChoreTile chore={{ name, picture: picture ?? USUAL_PICTURES[kind] }} />
      <button type="button" className="row-main" onClick={onTap}>
        <span className="row-title clamp">{name}</span>
      </button>
      <strong className="amount" data-gain={kind === 'bonus'}>
        {words.signed(signedPoints(preset))}
      </strong>
    </li>
  );
}
