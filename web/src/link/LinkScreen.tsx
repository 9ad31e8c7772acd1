import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link, useLocation } from 'wouter';
import type { SessionView } from '../../../src/schema/accounts.ts';
import { api, Refused } from '../api/client.ts';
import { setSession } from '../api/session.ts';
import { useReadersLanguage } from '../language/current.ts';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Join } from './Join.tsx';
import { SetUp } from './SetUp.tsx';

export function LinkScreen({ secret }: { secret: string }): ReactNode {
  const t = useTranslations('link');
  const [, navigate] = useLocation();
  const link = useQuery({
    queryKey: ['link', secret],
    queryFn: () => api('read_link', { secret }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  useReadersLanguage(link.data?.kind === 'join' ? link.data.language : undefined);

  function enter(session: SessionView, path = '/'): void {
    setSession(session);
    navigate(path, { replace: true });
  }

  if (link.data?.kind === 'set_up') return <SetUp secret={secret} onDone={enter} />;
  if (link.data) return <Join secret={secret} link={link.data} onDone={enter} />;
  if (link.error instanceof Refused) {
    return (
      <Doorstep title={t('spent')} text={link.error.problem.detail}>
        <Link href="/" replace className="button button-primary">
          {t('open')}
        </Link>
      </Doorstep>
    );
  }
  return (
    <main className="splash">
      <Unloaded query={link} />
    </main>
  );
}
