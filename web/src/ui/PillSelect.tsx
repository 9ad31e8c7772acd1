import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Option } from './Field.tsx';
import './pill-select.css';

interface Props<Value> {
  label: string;
  options: Option<Value>[];
  value: Value;
  onChange(value: Value): void;
}

/** A filter whose answer says enough without its label. */
export function PillSelect<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  return (
    <div className="field-control pill-select">
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="select-arrow" />
    </div>
  );
}
