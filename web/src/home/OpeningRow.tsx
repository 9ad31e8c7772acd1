import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PictureKey } from '../pictures/set.ts';
import { Tile } from './Tile.tsx';

interface Props {
  picture: PictureKey;
  title: string;
  /** Its current answer. */
  text: string;
  warning?: string | false;
  onClick(): void;
}

export function OpeningRow({ picture, title, text, warning, onClick }: Props): ReactNode {
  return (
    <li className="row">
      <Tile picture={picture} />
      <button type="button" className="row-main" onClick={onClick}>
        <span className="row-title clamp">{title}</span>
        <span className="hint clamp">{text}</span>
        {warning && <span className="hint home-warning">{warning}</span>}
      </button>
      <ChevronRight className="chevron" />
    </li>
  );
}
