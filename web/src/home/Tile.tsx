import type { ReactNode } from 'react';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES, type PictureKey } from '../pictures/set.ts';

export function Tile({ picture }: { picture: PictureKey }): ReactNode {
  return (
    <span className="tile">
      <Picture emoji={PICTURES[picture]} />
    </span>
  );
}
