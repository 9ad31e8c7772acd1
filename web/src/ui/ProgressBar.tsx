import type { ReactNode } from 'react';
import type { Colour } from '../../../src/schema/settings.ts';

interface Props {
  label: string;
  value: number;
  max: number;
  /** How far it is, in words: "3 of 10 days". */
  text?: string;
  /** A person's. Without one, the bar is gold, and green once it is full. */
  colour?: Colour;
}

export function ProgressBar({ label, value, max, text, colour }: Props): ReactNode {
  const reached = Math.min(Math.max(value, 0), max);
  return (
    <span
      className="progress-bar"
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={reached}
      aria-valuetext={text}
      data-colour={colour}
      data-full={reached >= max}
    >
      <span style={{ width: `${max > 0 ? (reached / max) * 100 : 100}%` }} />
    </span>
  );
}
