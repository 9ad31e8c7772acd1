import type { ReactNode } from 'react';

/** A few large figures, side by side. */
export function Tiles({ figures }: { figures: { label: string; value: string }[] }): ReactNode {
  return (
    <dl className="figure-tiles">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt className="hint">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
