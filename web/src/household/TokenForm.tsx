import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { TokenScope } from '../../../src/schema/accounts.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { type Option, SelectField, TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';

const SCOPES: TokenScope[] = ['full', 'read_only', 'one_chore'];

function byName({ id, name }: { id: string; name: string }): Option<string> {
  return { value: id, label: name };
}

export function TokenForm(): ReactNode {
  const t = useTranslations('tokens');
  const { api, board, me, members, settings } = useHousehold();
  const action = useAction();
  const [name, setName] = useState('');
  const [member, setMember] = useState(me.id);
  const [scope, setScope] = useState<TokenScope>('full');
  const [chore, setChore] = useState(board.chores[0]?.id);
  const [secret, setSecret] = useState<string>();

  async function create(): Promise<void> {
    const token = await api('create_token', { name, member, scope, chore: scope === 'one_chore' ? chore : undefined });
    setSecret(token.secret);
  }

  if (secret) {
    return (
      <Sheet title={name}>
        <CopyField label={t('secret')} hint={t('secretHint')} value={secret} />
        <TextField readOnly label={t('householdId')} value={settings.id} />
      </Sheet>
    );
  }
  return (
    <Sheet
      title={t('new')}
      error={action.error}
      onSubmit={() => action.run(create)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('create')}
        </Button>
      }
    >
      <TextField
        required
        data-autofocus
        maxLength={LONGEST_NAME}
        label={t('name')}
        placeholder={t('example')}
        value={name}
        onChange={setName}
      />
      <SelectField label={t('member')} options={members.map(byName)} value={member} onChange={setMember} />
      <Choice
        label={t('scope')}
        options={SCOPES.map((value) => ({
          value,
          label: t(`scopes.${value}`),
          disabled: value === 'one_chore' && !chore,
        }))}
        value={scope}
        onChange={setScope}
      />
      {scope === 'one_chore' && chore && (
        <SelectField label={t('chore')} options={board.chores.map(byName)} value={chore} onChange={setChore} />
      )}
    </Sheet>
  );
}
