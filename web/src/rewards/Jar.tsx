import type { ReactNode } from 'react';
import { Picture } from '../pictures/Picture.tsx';

/** As many as a small child can count. */
const MOST_PIECES = 10;

/** Holds one piece for each point, or for each tenth of a larger price. It stands beside the same in words. */
export function Jar({ saved, cost, picture }: { saved: number; cost: number; picture: string }): ReactNode {
  const part = cost > 0 ? Math.min(Math.max(saved / cost, 0), 1) : 1;
  const room = Number.isInteger(cost) && cost > 0 ? Math.min(cost, MOST_PIECES) : MOST_PIECES;
  const pieces = Math.floor(Number((part * room).toFixed(6)));
  return (
    <span className="jar" aria-hidden>
      <span className="jar-glass">
        <span className="jar-fill" style={{ height: `${part * 100}%` }} />
        {Array.from({ length: room }, (_, place) => place).map((place) => (
          <span key={place} className="jar-piece" data-saved={place < pieces}>
            <Picture emoji={picture} />
          </span>
        ))}
      </span>
    </span>
  );
}
