import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { api, apiFor } from '../api/client.ts';
import { queryClient } from '../api/session.ts';
import { useAction } from '../api/useAction.ts';
import { forgetThisDevice, thisDevice } from '../push/device.ts';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { rereadWall } from './useWall.ts';

/** An approver's notifications have buttons that approve, so they must not go on arriving on the wall. */
async function endNotifications(): Promise<void> {
  const { household, member } = await api('get_session', {});
  const device = thisDevice(member);
  if (device)
    await Promise.allSettled([apiFor(household)('remove_push_device', { member, device }), forgetThisDevice(member)]);
}

export function PairScreen(): ReactNode {
  const t = useTranslations('wall.pair');
  const action = useAction();
  const [code, setCode] = useState('');

  async function pair(): Promise<void> {
    // Usually nobody is signed in.
    await endNotifications().catch(() => {});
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
