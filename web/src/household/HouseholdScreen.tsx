import {
  Bell,
  CalendarDays,
  ChevronRight,
  Download,
  Eraser,
  HeartHandshake,
  History,
  Languages,
  LogOut,
  MessagesSquare,
  Plug,
  Settings,
  Tablet,
  TreePalm,
  UserPlus,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { languageOfLocale } from '../../../src/schema/languages.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { setSession } from '../api/session.ts';
import { useAction } from '../api/useAction.ts';
import { BackupsSheet } from '../backups/BackupsSheet.tsx';
import { CalendarsSheet } from '../calendars/CalendarsSheet.tsx';
import { HomeMenuItem } from '../home/HomeMenuItem.tsx';
import { LanguageSheet } from '../language/LanguageSheet.tsx';
import { InstallItem } from '../offline/InstallItem.tsx';
import { forgetEverything } from '../offline/keeping.ts';
import { sendQueue } from '../offline/sender.ts';
import { Face } from '../pictures/Face.tsx';
import { forgetThisDevice, thisDevice } from '../push/device.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { TabletsSheet } from '../wall/manage/TabletsSheet.tsx';
import { downloadExport } from './download.ts';
import { EraseListSheet } from './EraseSheet.tsx';
import { MemberForm } from './MemberForm.tsx';
import { MemberSheet } from './MemberSheet.tsx';
import { SettingsSheet } from './SettingsSheet.tsx';
import { SignInItems } from './SignInItems.tsx';
import { Standing } from './Standing.tsx';
import { TokensSheet } from './TokensSheet.tsx';

export function HouseholdScreen(): ReactNode {
  const t = useTranslations('household');
  const words = useTranslations();
  const tablets = useTranslations('wall.tablets');
  const { api, board, settings, me, members, isApprover, isAdmin } = useHousehold();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  const action = useAction(useToast());

  async function download(): Promise<void> {
    await downloadExport(`pitchin-${board.today}.json`, settings.id);
  }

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
    <Page title={settings.name}>
      <div className="columns">
        <div>
          <Section title={t('members')}>
            <ul className="card rows">
              {members.map((member) => (
                <MemberRow key={member.id} member={member} />
              ))}
              {isApprover && (
                <li>
                  <MenuItem icon={UserPlus} label={t('addMember')} onClick={() => show(<MemberForm />)} />
                </li>
              )}
            </ul>
          </Section>
        </div>
        <div>
          <Section title={t('manage')}>
            <div className="card rows">
              <MenuItem
                icon={HeartHandshake}
                label={t('helping')}
                hint={t('helpingHint')}
                onClick={() => navigate('/helping')}
              />
              <MenuItem
                icon={CalendarDays}
                label={words('rota.title')}
                hint={words('rota.menuHint')}
                onClick={() => navigate('/rota')}
              />
              {isApprover && (
                <MenuItem
                  icon={TreePalm}
                  label={words('timeAway.title')}
                  hint={words('timeAway.menuHint')}
                  onClick={() => navigate('/away')}
                />
              )}
              {isApprover && <MenuItem icon={Settings} label={t('settings')} onClick={() => show(<SettingsSheet />)} />}
              {isAdmin && (
                <MenuItem
                  icon={MessagesSquare}
                  label={t('channels')}
                  hint={t('channelsHint')}
                  onClick={() => navigate('/channels')}
                />
              )}
              <HomeMenuItem />
              {isAdmin && (
                <MenuItem
                  icon={Tablet}
                  label={tablets('title')}
                  hint={tablets('hint')}
                  onClick={() => show(<TabletsSheet />)}
                />
              )}
              {isAdmin && (
                <MenuItem
                  icon={Plug}
                  label={t('tokens')}
                  hint={t('tokensHint')}
                  onClick={() => show(<TokensSheet />)}
                />
              )}
              {isAdmin && (
                <MenuItem
                  icon={Webhook}
                  label={t('webhooks')}
                  hint={t('webhooksHint')}
                  onClick={() => navigate('/webhooks')}
                />
              )}
              {isAdmin && (
                <MenuItem
                  icon={Download}
                  label={t('export')}
                  hint={t('exportHint')}
                  onClick={() => action.run(download)}
                />
              )}
              {isAdmin && (
                <MenuItem
                  icon={History}
                  label={words('backups.title')}
                  hint={words('backups.hint')}
                  onClick={() => show(<BackupsSheet />)}
                />
              )}
              {isAdmin && (
                <MenuItem
                  icon={Eraser}
                  label={words('erasure.menu')}
                  hint={words('erasure.menuHint')}
                  onClick={() => show(<EraseListSheet />)}
                />
              )}
            </div>
          </Section>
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
        </div>
      </div>
    </Page>
  );
}

function MemberRow({ member }: { member: MemberView }): ReactNode {
  const { show } = useSheets();
  return (
    <li className="row">
      <Face member={member} />
      <button type="button" className="row-main" onClick={() => show(<MemberSheet memberId={member.id} />)}>
        <span className="row-title clamp">{member.name}</span>
        <span className="meta">
          <Standing member={member} />
        </span>
      </button>
      <Points balance member={member.id} amount={member.points} />
      <ChevronRight className="chevron" />
    </li>
  );
}
