import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { HomeKind } from '../../../src/schema/accounts.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { Face, type Looks } from '../pictures/Face.tsx';
import { freshLooks, LooksPicker } from '../pictures/LooksPicker.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { Switch } from '../ui/Switch.tsx';

export interface Resident extends Looks {
  key: number;
  approver: boolean;
}

export function newResident(admin: Looks, others: Resident[]): Resident {
  return { ...freshLooks([admin, ...others]), key: (others.at(-1)?.key ?? 0) + 1, approver: false };
}

interface FieldProps {
  label: string;
  required?: boolean;
  value: Looks;
  after?: ReactNode;
  onChange(change: Partial<Looks>): void;
}

export function ResidentField({ label, required, value, after, onChange }: FieldProps): ReactNode {
  const t = useTranslations('setUp');
  const [picking, setPicking] = useState(false);
  return (
    <>
      <div className="named-picture">
        <button type="button" aria-label={t('changeFace')} aria-expanded={picking} onClick={() => setPicking(!picking)}>
          <Face member={value} />
        </button>
        <TextField
          label={label}
          required={required}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          value={value.name}
          after={after}
          onChange={(name) => onChange({ name })}
        />
      </div>
      {picking && <LooksPicker value={value} onChange={onChange} />}
    </>
  );
}

interface Props {
  kind: HomeKind;
  admin: Looks;
  value: Resident[];
  onChange(residents: Resident[]): void;
}

export function Residents({ kind, admin, value, onChange }: Props): ReactNode {
  const t = useTranslations('setUp.others');
  const change = (key: number, changes: Partial<Resident>): void =>
    onChange(value.map((resident) => (resident.key === key ? { ...resident, ...changes } : resident)));
  const remove = (key: number): void => onChange(value.filter((resident) => resident.key !== key));

  return (
    <>
      {value.map((resident) => (
        <div key={resident.key} className="card resident">
          <ResidentField
            label={t('name')}
            value={resident}
            onChange={(changes) => change(resident.key, changes)}
            after={<IconButton icon={X} label={t('remove')} onClick={() => remove(resident.key)} />}
          />
          {kind === 'family' && (
            <Switch
              label={t('approver')}
              checked={resident.approver}
              onChange={(approver) => change(resident.key, { approver })}
            />
          )}
        </div>
      ))}
      <Button icon={Plus} onClick={() => onChange([...value, newResident(admin, value)])}>
        {t('add')}
      </Button>
    </>
  );
}
