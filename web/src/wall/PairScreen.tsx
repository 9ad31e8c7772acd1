import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { api } from '../api/client.ts';
import { queryClient } from '../api/session.ts';
import { useAction } from '../api/useAction.ts';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { rereadWall } from './useWall.ts';

export function PairScreen(): ReactNode {
  const t = useTranslations('wall.pair');
  const action = useAction();
  const [code, setCode] = useState('');

  async function pair(): Promise<void> {
    await api('pair_tablet', { code });
    // Whoever was signed in here no longer is, and what was read for them must go too.
    queryClient.removeQueries({ type: 'inactive' });
    await rereadWall();
  }

  return (
    <Doorstep
      title={t('title')}
      text={t('text')}
      error={action.error}
      onSubmit={() => action.run(pair)}
      footer={
        <>
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t('submit')}
          </Button>
          <Link href="/" className="button button-plain">
            {t('back')}
          </Link>
        </>
      }
    >
      <TextField
        className="pairing-input"
        label={t('code')}
        hint={t('signsOut')}
        required
        maxLength={16}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        value={code}
        onChange={setCode}
      />
    </Doorstep>
  );
}
