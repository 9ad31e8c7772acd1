import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { PasswordField, TextField } from '../ui/Field.tsx';

export interface Login {
  username: string;
  password: string;
}

export const SHORTEST_PASSWORD = 8;

interface Props {
  value: Login;
  choosing?: boolean;
  onChange(change: Partial<Login>): void;
}

export function Credentials({ value, choosing, onChange }: Props): ReactNode {
  const t = useTranslations('signIn');
  return (
    <>
      <TextField
        label={t('username')}
        value={value.username}
        onChange={(username) => onChange({ username })}
        required
        maxLength={64}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
      />
      <PasswordField
        label={t('password')}
        hint={choosing ? t('passwordHint', { length: SHORTEST_PASSWORD }) : undefined}
        value={value.password}
        onChange={(password) => onChange({ password })}
        minLength={choosing ? SHORTEST_PASSWORD : undefined}
        autoComplete={choosing ? 'new-password' : 'current-password'}
      />
    </>
  );
}
