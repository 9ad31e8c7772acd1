import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/Field.tsx';
import { toggled } from '../../ui/toggled.ts';

interface Props {
  label: string;
  /** What the sensor is known to say. */
  known: string[];
  /** Whether that is all it can say. */
  complete: boolean;
  chosen: string[];
  onChange(chosen: string[]): void;
}

const STATE_LENGTH = 255;

/** Which of a sensor's words mean one thing. Not every sensor lists its words, so any can be typed. */
export function StatesField({ label, known, complete, chosen, onChange }: Props): ReactNode {
  const t = useTranslations('home.appliance');
  const [typed, setTyped] = useState('');
  // One that was tapped off stays, so that it can be tapped on again.
  const [dropped, setDropped] = useState<string[]>([]);
  const offered = [...new Set([...known, ...chosen, ...dropped])].sort();

  function tap(state: string): void {
    setDropped([...dropped, state]);
    onChange(toggled(chosen, state));
  }

  function add(): void {
    if (typed.trim()) onChange([...new Set([...chosen, typed.trim()])]);
    setTyped('');
  }

  return (
    <fieldset className="field stack">
      <legend>{label}</legend>
      {offered.length > 0 && (
        <div className="chips">
          {offered.map((state) => (
            <button
              key={state}
              type="button"
              className="chip"
              aria-pressed={chosen.includes(state)}
              onClick={() => tap(state)}
            >
              {state}
            </button>
          ))}
        </div>
      )}
      {!complete && (
        <TextField
          label={t('otherState')}
          autoCapitalize="none"
          maxLength={STATE_LENGTH}
          value={typed}
          after={<IconButton icon={Plus} label={t('addState')} onClick={add} />}
          onChange={setTyped}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
      )}
    </fieldset>
  );
}
