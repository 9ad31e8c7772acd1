import { BellRing } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberChannelsView } from '../../../src/schema/channel-views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { rememberThisDevice, thisDevice } from '../push/device.ts';
import { makeOf } from '../push/make.ts';
import { type Obstacle, obstacleHere, subscribe } from '../push/subscribe.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useToast } from '../ui/Toast.tsx';

/** Turns notifications on for the reader on this device, or says what rules them out. */
export function TurnOn({ push: { devices, public_key } }: { push: MemberChannelsView['push'] }): ReactNode {
  const t = useTranslations('reach');
  const { api, me } = useHousehold();
  const toast = useToast();
  const action = useAction();
  const [setback, setSetback] = useState<Obstacle>();

  async function turnOn(key: string): Promise<void> {
    setSetback(undefined);
    const target = await subscribe(key);
    if (typeof target === 'string') return setSetback(target);
    const { browser = t('someBrowser'), system = t('someSystem') } = makeOf(navigator.userAgent);
    const device = await api('add_push_device', {
      member: me.id,
      name: t('deviceName', { browser, system }),
      ...target,
    });
    rememberThisDevice(me.id, device.id);
    toast(t('turnedOn'));
  }

  const obstacle = obstacleHere();
  if (obstacle) return <p className="callout">{t(`obstacles.${obstacle}`)}</p>;
  const isOn = Notification.permission === 'granted' && devices.some(({ id }) => id === thisDevice(me.id));
  if (isOn || !public_key) return null;
  return (
    <>
      <Button
        tone="primary"
        icon={BellRing}
        aria-busy={action.busy}
        onClick={() => action.run(() => turnOn(public_key))}
      >
        {t('turnOn')}
      </Button>
      <ErrorNote text={setback ? t(`obstacles.${setback}`) : action.error} />
    </>
  );
}
