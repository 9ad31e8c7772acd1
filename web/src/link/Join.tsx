import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { LinkView, SessionView } from '../../../src/schema/accounts.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Credentials, type Login } from '../sign-in/Credentials.tsx';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { ProviderButton } from '../sign-in/ProviderButton.tsx';
import { Button } from '../ui/Button.tsx';

interface Props {
  secret: string;
  link: Extract<LinkView, { kind: 'join' }>;
  onDone(session: SessionView): void;
}

export function Join({ secret, link, onDone }: Props): ReactNode {
  const t = useTranslations('link');
  const action = useAction();
  const [login, setLogin] = useState<Login>({ username: link.username ?? link.member_name.slice(0, 64), password: '' });
  const returning = link.username !== null;
  return (
    <Doorstep
      title={t('hello', { name: link.member_name })}
      text={t(returning ? 'newPassword' : 'join', { household: link.household_name })}
      error={action.error}
      onSubmit={() => action.run(async () => onDone(await api('join', { secret, ...login })))}
      footer={
        <>
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t(returning ? 'saveAndSignIn' : 'joinNow')}
          </Button>
          <ProviderButton action={action} secret={secret} />
        </>
      }
    >
      <Credentials choosing value={login} onChange={(change) => setLogin({ ...login, ...change })} />
    </Doorstep>
  );
}
