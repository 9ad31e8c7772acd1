import type { ReactNode } from 'react';

interface Props {
  label: string;
  items: { id: string; name: string }[];
  chosen: string[] | null | undefined;
  onTap(id: string): void;
}

/** Any number out of a list. */
export function Toggles({ label, items, chosen, onTap }: Props): ReactNode {
  if (items.length === 0) return null;
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="chips">
        {items.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className="chip"
            aria-pressed={chosen?.includes(id) ?? false}
            onClick={() => onTap(id)}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
