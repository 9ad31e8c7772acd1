import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.ts';
import { setSession } from '../api/session.ts';
import { useErrorText } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Doorstep } from './Doorstep.tsx';
import { resume } from './provider.ts';

let finishing: Promise<null> | undefined;

/** The provider's code works once, however often the screen asks. */
function finish(): Promise<null> {
  finishing ??= api('finish_sign_on', { query: window.location.search }).then((session) => {
    setSession(session);
    resume(true);
    return null;
  });
  return finishing;
}

export function BackFromProvider(): ReactNode {
  const t = useTranslations('signOn');
  const errorText = useErrorText();
  const finished = useQuery({ queryKey: ['sign-on'], queryFn: finish, retry: false });
  if (finished.error) {
    return (
      <Doorstep title={t('failed')} text={errorText(finished.error)}>
        <Button tone="primary" onClick={() => resume(false)}>
          {t('back')}
        </Button>
      </Doorstep>
    );
  }
  return (
    <main className="splash">
      <Unloaded query={finished} />
    </main>
  );
}
