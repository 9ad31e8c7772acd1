import { Bell, CalendarDays, Languages, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { languageOfLocale } from '../../../src/schema/languages.ts';
import { useHousehold } from '../api/household.ts';
import { setSession } from '../api/session.ts';
import { useAction } from '../api/useAction.ts';
import { CalendarsSheet } from '../calendars/CalendarsSheet.tsx';
import { LanguageSheet } from '../language/LanguageSheet.tsx';
import { InstallItem } from '../offline/InstallItem.tsx';
import { forgetEverything } from '../offline/keeping.ts';
import { sendQueue } from '../offline/sender.ts';
import { forgetThisDevice, thisDevice } from '../push/device.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { SignInItems } from './SignInItems.tsx';

export function AccountMenu(): ReactNode {
  const t = useTranslations('household');
  const words = useTranslations();
  const { api, board, me } = useHousehold();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  const action = useAction(useToast());

  async function signOut(): Promise<void> {
    // Whoever signs in here next must not get this member's messages.
    const device = thisDevice(me.id);
    if (device)
      await Promise.allSettled([api('remove_push_device', { member: me.id, device }), forgetThisDevice(me.id)]);
    await sendQueue();
    await api('sign_out', {});
    setSession(null);
    await forgetEverything();
  }

  return (
    <Section title={t('account')}>
      <div className="card rows">
        <MenuItem
          icon={Languages}
          label={words('languages.title')}
          hint={words(`languages.names.${languageOfLocale(board.language)}`)}
          onClick={() => show(<LanguageSheet memberId={me.id} />)}
        />
        <MenuItem icon={Bell} label={t('messages')} onClick={() => navigate(`/messages/${me.id}`)} />
        <MenuItem
          icon={CalendarDays}
          label={t('calendars')}
          hint={t('calendarsHint')}
          onClick={() => show(<CalendarsSheet />)}
        />
        <InstallItem />
        <SignInItems />
        <MenuItem icon={LogOut} label={t('signOut')} onClick={() => action.run(signOut)} />
      </div>
    </Section>
  );
}
