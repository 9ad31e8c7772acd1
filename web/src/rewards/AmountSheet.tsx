import { type ReactNode, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { NumberField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

interface Props {
  title: string;
  subtitle?: ReactNode;
  figure: ReactNode;
  label: string;
  hint?: string;
  usual: number;
  least?: number;
  confirm(amount: number): string;
  onConfirm(amount: number): Promise<unknown>;
  children?: ReactNode;
}

/** Asks for one amount, starting from the usual one. */
export function AmountSheet({
  label,
  hint,
  usual,
  least = 0,
  confirm,
  onConfirm,
  children,
  ...head
}: Props): ReactNode {
  const action = useSheetAction();
  const [amount, setAmount] = useState(usual);
  return (
    <Sheet
      {...head}
      error={action.error}
      onSubmit={() => action.run(() => onConfirm(amount))}
      footer={
        <Button type="submit" tone="done" aria-busy={action.busy}>
          <span className="clamp">{confirm(amount)}</span>
        </Button>
      }
    >
      <NumberField label={label} hint={hint} min={least} step={0.01} value={amount} onChange={setAmount} />
      {children}
    </Sheet>
  );
}
