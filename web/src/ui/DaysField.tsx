import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { TextField } from './Field.tsx';

const EARLIEST = '1970-01-01';
const LATEST = '2999-12-31';

interface Props {
  /** Either may be empty. */
  from: string;
  to: string;
  onChange(from: string, to: string): void;
}

/** A first and a last day, which the browser keeps in order. */
export function DaysField({ from, to, onChange }: Props): ReactNode {
  const t = useTranslations('history.dates');
  return (
    <div className="pair">
      <TextField
        type="date"
        label={t('from')}
        min={EARLIEST}
        max={LATEST}
        value={from}
        onChange={(day) => onChange(day, to)}
      />
      <TextField
        type="date"
        label={t('to')}
        min={from || EARLIEST}
        max={LATEST}
        value={to}
        onChange={(day) => onChange(from, day)}
      />
    </div>
  );
}
