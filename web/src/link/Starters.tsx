import type { ReactNode } from 'react';
import type { StarterView } from '../../../src/schema/views.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';

interface Props {
  starters: StarterView[];
  declined: string[];
  onChange(declined: string[]): void;
}

export function Starters({ starters, declined, onChange }: Props): ReactNode {
  return (
    <div className="card rows">
      {starters.map(({ key, settings, summary }) => (
        <label key={key} className="row">
          <ChoreTile chore={settings} />
          <span className="grow">
            <span className="row-title">{settings.name}</span>
            <span className="hint starter-when">{summary}</span>
          </span>
          <input
            type="checkbox"
            className="checkbox"
            checked={!declined.includes(key)}
            onChange={({ target }) =>
              onChange(target.checked ? declined.filter((other) => other !== key) : [...declined, key])
            }
          />
        </label>
      ))}
    </div>
  );
}
