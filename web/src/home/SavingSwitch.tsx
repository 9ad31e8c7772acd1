import { type ReactNode, useState } from 'react';
import { useAction } from '../api/useAction.ts';
import { ErrorNote } from '../ui/Notices.tsx';
import { Switch } from '../ui/Switch.tsx';

interface Props {
  label: string;
  hint: string;
  checked: boolean;
  onSave(checked: boolean): Promise<unknown>;
}

/** Moves at once, and moves back if that could not be saved. */
export function SavingSwitch({ checked, onSave, ...words }: Props): ReactNode {
  const action = useAction();
  const [asked, setAsked] = useState(checked);
  const save = (wanted: boolean): Promise<void> =>
    action.run(() => {
      setAsked(wanted);
      return onSave(wanted);
    });
  return (
    <div className="padded stack">
      <Switch {...words} checked={action.busy ? asked : checked} onChange={save} />
      <ErrorNote text={action.error} />
    </div>
  );
}
