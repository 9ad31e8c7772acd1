import { useQuery } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { SignInView } from '../../../src/schema/sign-ins.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { makeOf } from '../push/make.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';

export function SignInsSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('signIns');
  const { api, settings, me, member } = useHousehold();
  const action = useAction();
  const signIns = useQuery({
    queryKey: [settings.id, 'sign-ins', memberId],
    queryFn: () => api('list_sign_ins', { member: memberId }),
  });
  const isOwn = memberId === me.id;
  const others = signIns.data?.filter(({ current }) => !current) ?? [];
  const all = [...(signIns.data?.filter(({ current }) => current) ?? []), ...others];

  function end(id?: string): Promise<unknown> {
    return action.run(async () => {
      await (id ? api('end_sign_in', { member: memberId, sign_in: id }) : api('end_sign_ins', { member: memberId }));
      await signIns.refetch();
    });
  }

  return (
    <Sheet
      title={t('title')}
      subtitle={isOwn ? undefined : member(memberId).name}
      error={action.error}
      footer={
        others.length > 0 && (
          <Button tone="danger" aria-busy={action.busy} onClick={() => end()}>
            {t(isOwn ? 'endOthers' : 'endAll')}
          </Button>
        )
      }
    >
      {!signIns.data && <Unloaded query={signIns} rows={1} />}
      {signIns.data && <p className="soft">{t(all.length > 0 ? 'text' : 'none')}</p>}
      {all.length > 0 && (
        <ul className="card rows">
          {all.map((signIn) => (
            <SignInRow key={signIn.id} signIn={signIn} onEnd={() => end(signIn.id)} />
          ))}
        </ul>
      )}
    </Sheet>
  );
}

function SignInRow({ signIn, onEnd }: { signIn: SignInView; onEnd(): void }): ReactNode {
  const t = useTranslations('signIns');
  const words = useTimeWords();
  const { browser, system } = makeOf(signIn.user_agent);
  const name = browser && system ? t('make', { browser, system }) : (browser ?? system ?? t('unknown'));
  return (
    <li className="row">
      <span className="grow">
        <span className="row-title clamp">{name}</span>
        <span className="hint clamp">
          {signIn.current ? t('current') : t('since', { ago: words.ago(signIn.created_at) })}
        </span>
      </span>
      {!signIn.current && <IconButton icon={LogOut} label={t('end', { name })} onClick={onEnd} />}
    </li>
  );
}
