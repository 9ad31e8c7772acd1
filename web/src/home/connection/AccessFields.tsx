import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { PasswordField, TextField } from '../../ui/Field.tsx';

export interface Access {
  url: string;
  token: string;
}

interface Props {
  access: Access;
  /** The address whose token is stored, which then need not be given again. */
  known?: string | null;
  onChange(access: Access): void;
}

const TOKEN_LENGTH = 2000;

export function AccessFields({ access, known, onChange }: Props): ReactNode {
  const t = useTranslations('home.connect');
  const keepsToken = access.url.trim() === known;
  return (
    <>
      <TextField
        required
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        maxLength={500}
        label={t('address')}
        hint={t('addressHint')}
        placeholder={t('addressExample')}
        value={access.url}
        onChange={(url) => onChange({ ...access, url })}
      />
      <PasswordField
        required={!keepsToken}
        autoComplete="off"
        maxLength={TOKEN_LENGTH}
        label={t('token')}
        hint={t('tokenHint')}
        placeholder={keepsToken ? t('tokenKept') : undefined}
        value={access.token}
        onChange={(token) => onChange({ ...access, token })}
      />
    </>
  );
}
