import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { api } from '../api/client.ts';
import { setSession } from '../api/session.ts';
import { useAction } from '../api/useAction.ts';
import { useQueue } from '../offline/queue.ts';
import { Button } from '../ui/Button.tsx';
import { Credentials, type Login } from './Credentials.tsx';
import { Doorstep } from './Doorstep.tsx';
import { ProviderButton } from './ProviderButton.tsx';

export function SignInScreen(): ReactNode {
  const t = useTranslations('signIn');
  const wall = useTranslations('wall');
  const offline = useTranslations('offline');
  const { waiting } = useQueue();
  const action = useAction();
  const [login, setLogin] = useState<Login>({ username: '', password: '' });
  return (
    <Doorstep
      title={t('title')}
      text={t('text')}
      error={action.error}
      onSubmit={() => action.run(async () => setSession(await api('sign_in', login)))}
      footer={
        <>
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t('submit')}
          </Button>
          <ProviderButton action={action} />
          <p className="hint centred">{t('forgotten')}</p>
          <Link href="/wall" className="button button-plain">
            {wall('useAsWall')}
          </Link>
        </>
      }
    >
      {waiting.length > 0 && <p className="callout">{offline('signInToSend', { count: waiting.length })}</p>}
      <Credentials value={login} onChange={(change) => setLogin({ ...login, ...change })} />
    </Doorstep>
  );
}
