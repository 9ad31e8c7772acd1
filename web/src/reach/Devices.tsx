import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberChannelsView } from '../../../src/schema/channel-views.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { forgetThisDevice, thisDevice } from '../push/device.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { IconButton } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { ChannelHead } from './ChannelHead.tsx';
import { SendTest } from './SendTest.tsx';
import { TurnOn } from './TurnOn.tsx';

/** The devices on which a member gets notifications. */
export function Devices({ member, push }: { member: MemberView; push: MemberChannelsView['push'] }): ReactNode {
  const t = useTranslations('reach');
  const { api, me } = useHousehold();
  const words = useTimeWords();
  const action = useAction();
  const here = thisDevice(member.id);
  const { devices } = push;

  async function remove(device: string): Promise<void> {
    await api('remove_push_device', { member: member.id, device });
    if (device === here) await forgetThisDevice(member.id);
  }

  return (
    <>
      <ChannelHead channel="push">
        <span data-look={devices.length > 0 ? 'done' : undefined}>{t('devices', { count: devices.length })}</span>
      </ChannelHead>
      {devices.map(({ id, name, added_at }) => (
        <div key={id} className="device">
          <p className="grow">
            <span className="row-title clamp">{name}</span>
            <span className="hint">{id === here ? t('thisDevice') : t('added', { ago: words.ago(added_at) })}</span>
          </p>
          <IconButton icon={Trash2} label={t('removeDevice', { name })} onClick={() => action.run(() => remove(id))} />
        </div>
      ))}
      <ErrorNote text={action.error} />
      {member.id === me.id ? <TurnOn push={push} /> : <p className="hint">{t('ownDevice', { name: member.name })}</p>}
      {devices.length > 0 && <SendTest member={member.id} channel="push" />}
    </>
  );
}
