import { useQuery } from '@tanstack/react-query';
import { BookOpen, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { TokenView } from '../../../src/schema/accounts.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { TokenForm } from './TokenForm.tsx';

export function TokensSheet(): ReactNode {
  const t = useTranslations('tokens');
  const { api, settings } = useHousehold();
  const { show } = useSheets();
  const tokens = useQuery({ queryKey: [settings.id, 'tokens'], queryFn: () => api('list_tokens', {}) });
  const footer = (
    <div className="pair">
      <a className="button button-quiet" href="api/docs" target="_blank" rel="noreferrer">
        <BookOpen />
        {t('docs')}
      </a>
      <Button tone="primary" icon={Plus} onClick={() => show(<TokenForm />)}>
        {t('new')}
      </Button>
    </div>
  );
  return (
    <Sheet title={t('title')} footer={footer}>
      <p className="soft">{t('text')}</p>
      {!tokens.data && <Unloaded query={tokens} />}
      {tokens.data && tokens.data.length > 0 && (
        <ul className="card rows">
          {tokens.data.map((token) => (
            <TokenRow key={token.id} token={token} />
          ))}
        </ul>
      )}
    </Sheet>
  );
}

function TokenRow({ token }: { token: TokenView }): ReactNode {
  const t = useTranslations('tokens');
  const { api, member, chore } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const { name } = token;
  const confirm = (
    <ConfirmSheet
      title={t('revokeTitle', { name })}
      text={t('revokeText')}
      confirm={t('revokeConfirm')}
      onConfirm={() => api('revoke_token', { token: token.id }).then(() => toast(t('revoked', { name })))}
    />
  );
  return (
    <li className="row">
      <Face member={member(token.member)} />
      <span className="grow">
        <span className="row-title clamp">{name}</span>
        <span className="meta">
          <span className="meta-name">{member(token.member).name}</span>
          <span>{(token.chore && chore(token.chore)?.name) ?? t(`scopes.${token.scope}`)}</span>
        </span>
      </span>
      <IconButton icon={Trash2} label={t('revoke', { name })} onClick={() => show(confirm)} />
    </li>
  );
}
