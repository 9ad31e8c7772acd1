import { Check, Delete } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslations } from 'use-intl';
import { PIN_DIGITS } from '../../../src/schema/sizes.ts';
import type { WallMember } from '../../../src/schema/wall.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { PICTURES } from '../pictures/set.ts';
import { Empty, ErrorNote } from '../ui/Notices.tsx';
import { RoundButton } from './Frame.tsx';
import { rereadWall } from './useWall.ts';
import './approver.css';

export function PinPad({ member, onUnlocked }: { member: WallMember; onUnlocked(): void }): ReactNode {
  const t = useTranslations('wall.pin');
  const action = useAction();
  const [pin, setPin] = useState('');
  const type = (digit: string): void => setPin((before) => (before + digit).slice(0, PIN_DIGITS.most));
  const rubOut = (): void => setPin((before) => before.slice(0, -1));

  function submit(): void {
    if (pin.length < PIN_DIGITS.least) return;
    void action.run(async () => {
      setPin('');
      await api('wall_unlock', { member: member.id, pin });
      await rereadWall();
      onUnlocked();
    });
  }

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    if (/^\d$/.test(key)) type(key);
    if (key === 'Backspace') rubOut();
    if (key === 'Enter' && !(target instanceof HTMLButtonElement)) submit();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  if (!member.has_pin) {
    return (
      <div className="pin">
        <Empty emoji={PICTURES.key} title={t('noneTitle')} text={t('noneText')} />
      </div>
    );
  }
  const key = (digit: string): ReactNode => (
    <button key={digit} type="button" className="wall-round" onClick={() => type(digit)}>
      {digit}
    </button>
  );
  return (
    <div className="pin">
      <h2>{t('title')}</h2>
      <p className="pin-dots" role="status" aria-label={t('typed', { count: pin.length })}>
        {'●'.repeat(pin.length)}
        <span>{'●'.repeat(Math.max(PIN_DIGITS.least - pin.length, 0))}</span>
      </p>
      <div className="pin-keys">
        {[...'123456789'].map(key)}
        <RoundButton icon={Delete} label={t('rubOut')} onClick={rubOut} />
        {key('0')}
        <RoundButton
          icon={Check}
          label={t('submit')}
          data-ready={pin.length >= PIN_DIGITS.least}
          aria-busy={action.busy}
          onClick={submit}
        />
      </div>
      <div className="pin-trouble">
        <ErrorNote text={action.error} />
      </div>
    </div>
  );
}
