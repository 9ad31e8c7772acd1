import { type ReactNode, useId } from 'react';
import type { Option } from './Field.tsx';

interface Props<Value> {
  label: string;
  /** For a choice whose question is already on the screen. */
  hideLabel?: boolean;
  layout?: 'chips' | 'list';
  options: Option<Value>[];
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value>({
  label,
  hideLabel,
  layout = 'list',
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={hideLabel ? 'unseen' : undefined}>{label}</legend>
      <div className={layout === 'chips' ? 'chips' : 'options'}>
        {options.map((option) => (
          <label key={String(option.value)} className={layout === 'chips' ? 'chip' : 'option'}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span className="grow">
              {option.label}
              {option.hint && <span className="hint">{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
