import { addresses } from 'virtual:pictures';
import type { ReactNode } from 'react';
import { pictureKey } from './set.ts';
import './pictures.css';

/** Sized by the surrounding font size. It always stands beside a name, so screen readers pass over it. */
export function Picture({ emoji }: { emoji: string }): ReactNode {
  const key = pictureKey(emoji);
  if (key) return <img className="picture" src={addresses[key]} alt="" draggable={false} />;
  return (
    <span className="picture picture-native" aria-hidden>
      {emoji}
    </span>
  );
}
