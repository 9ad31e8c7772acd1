import { type CSSProperties, type ReactNode, useEffect, useEffectEvent } from 'react';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import './rest.css';

const LASTS_MS = 1800;
const RAYS = Array.from({ length: 14 }, (_, ray) => ray);

/** The one celebration, when a routine ends. Taps go through it. */
export function Cheer({ onEnd }: { onEnd(): void }): ReactNode {
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const timer = window.setTimeout(end, LASTS_MS);
    return () => window.clearTimeout(timer);
  }, []);
  return (
    <div className="cheer" aria-hidden>
      {RAYS.map((ray) => (
        <span key={ray} style={{ '--turn': ray / RAYS.length, '--far': ray % 2 } as CSSProperties}>
          <Picture emoji={ray % 2 ? PICTURES.sparkles : PICTURES.balloon} />
        </span>
      ))}
      <Picture emoji={PICTURES.party_popper} />
    </div>
  );
}
