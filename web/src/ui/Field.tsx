import { ChevronDown, Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LONGEST_NOTE } from '../../../src/schema/sizes.ts';
import { IconButton } from './Button.tsx';

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
  disabled?: boolean;
}

interface Labelled {
  label: string;
  hint?: string;
}

interface FrameProps extends Labelled {
  children(control: { id: string; 'aria-describedby': string | undefined }): ReactNode;
}

function Frame({ label, hint, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="field-control">{children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}</div>
      {hint && (
        <p className="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

type TextProps = Labelled &
  Omit<ComponentProps<'input'>, 'onChange' | 'value'> & {
    value: string;
    onChange?(value: string): void;
    after?: ReactNode;
  };

export function TextField({ label, hint, onChange, after, ...input }: TextProps): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(control) => (
        <>
          <input {...control} {...input} onChange={(event) => onChange?.(event.target.value)} />
          {after}
        </>
      )}
    </Frame>
  );
}

export function PasswordField(props: TextProps): ReactNode {
  const t = useTranslations('common');
  const [shown, setShown] = useState(false);
  const toggle = (
    <IconButton
      icon={shown ? EyeOff : Eye}
      label={t('showTyping')}
      aria-pressed={shown}
      onClick={() => setShown(!shown)}
    />
  );
  return <TextField type={shown ? 'text' : 'password'} required maxLength={200} after={toggle} {...props} />;
}

type NumberProps = Omit<TextProps, 'value' | 'onChange'> & { value: number; onChange(value: number): void };

/** Keeps what is being typed, so that the field can be empty on the way to another number. */
export function NumberField({ value, onChange, ...rest }: NumberProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function change(text: string): void {
    setTyped(text);
    if (text !== '' && Number.isFinite(Number(text))) onChange(Number(text));
  }
  return (
    <TextField
      type="number"
      inputMode="decimal"
      required
      min={0}
      value={typed ?? String(value)}
      onChange={change}
      onBlur={() => setTyped(undefined)}
      {...rest}
    />
  );
}

type NoteProps = Labelled & { value: string; placeholder?: string; onChange(value: string): void };

export function NoteField({ label, hint, onChange, ...rest }: NoteProps): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(control) => (
        <textarea
          {...control}
          {...rest}
          rows={3}
          maxLength={LONGEST_NOTE}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Frame>
  );
}

type SelectProps<Value> = Labelled & {
  options: Option<Value>[];
  value: Value;
  required?: boolean;
  onChange(value: Value): void;
};

export function SelectField<Value extends string>({
  label,
  hint,
  options,
  value,
  required,
  onChange,
}: SelectProps<Value>): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(control) => (
        <>
          <select
            {...control}
            required={required}
            value={value}
            onChange={(event) => onChange(event.target.value as Value)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className="select-arrow" />
        </>
      )}
    </Frame>
  );
}
