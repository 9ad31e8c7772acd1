import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { PhoneView } from '../../../src/schema/channel-views.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import type { Option } from '../ui/Field.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { ChannelTile } from './ChannelHead.tsx';

/** Picks one of the phones that Home Assistant knows. */
export function PhoneSheet({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations();
  const { api, settings, me, members, isAdmin } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [phone, setPhone] = useState('');
  const query = useQuery({
    queryKey: [settings.id, 'phones', member.id],
    queryFn: () => api('list_phones', { member: member.id }),
    staleTime: 0,
    retry: false,
  });
  const phones = query.data;
  const names = { channel: t('channels.names.companion'), name: member.name, own: String(member.id === me.id) };

  function optionOf({ phone: value, name: label, member: holder }: PhoneView): Option<string> {
    const other = members.find(({ id }) => id === holder && id !== member.id);
    return { value, label, hint: other && t('reach.phones.taken', { name: other.name }), disabled: other && !isAdmin };
  }

  async function link(): Promise<void> {
    await api('link_phone', { member: member.id, phone });
    toast(t('reach.nowLinked', names));
  }

  const footer =
    phones?.length === 0 ? (
      <Button aria-busy={query.isFetching} onClick={() => query.refetch()}>
        {t('reach.phones.again')}
      </Button>
    ) : (
      <Button type="submit" tone="primary" disabled={!phone} aria-busy={action.busy}>
        {t('reach.link')}
      </Button>
    );
  return (
    <Sheet
      title={t('reach.phones.title', names)}
      figure={<ChannelTile channel="companion" />}
      error={action.error}
      onSubmit={() => action.run(link)}
      footer={phones && footer}
    >
      {!phones && <Unloaded query={query} />}
      {phones && <p className="soft">{t(phones.length > 0 ? 'reach.phones.text' : 'reach.phones.none', names)}</p>}
      {phones && phones.length > 0 && (
        <Choice label={t('reach.phones.label')} options={phones.map(optionOf)} value={phone} onChange={setPhone} />
      )}
    </Sheet>
  );
}
