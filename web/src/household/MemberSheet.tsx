import { useQuery } from '@tanstack/react-query';
import {
  Bell,
  ChartColumn,
  Diff,
  HeartHandshake,
  History,
  Languages,
  MonitorSmartphone,
  Pencil,
  QrCode,
  Star,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Away } from '../away/Away.tsx';
import { TakeoversSheet } from '../helping/TakeoversSheet.tsx';
import { historyPath } from '../history/path.ts';
import { LanguageSheet } from '../language/LanguageSheet.tsx';
import { Face } from '../pictures/Face.tsx';
import { GiveSheet } from '../rewards/GiveSheet.tsx';
import { LedgerSheet } from '../rewards/LedgerSheet.tsx';
import { statisticsPath } from '../statistics/path.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Gone, Sheet, useSheets } from '../ui/Sheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { PinItem } from '../wall/manage/PinItem.tsx';
import { InviteSheet } from './InviteSheet.tsx';
import { MemberForm } from './MemberForm.tsx';
import { SignInsSheet } from './SignInsSheet.tsx';
import { Standing } from './Standing.tsx';

export function MemberSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations();
  const household = useHousehold();
  const { api, settings, me, isAdmin, isApprover, usesPoints } = household;
  const { say } = useAmountWords();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  const pausing = useSheetAction();
  const inviting = useAction();
  const accounts = useQuery({
    queryKey: [settings.id, 'accounts'],
    queryFn: () => api('list_accounts', {}),
    enabled: isAdmin,
  });
  const member = household.member(memberId);
  if (member.removed) return <Gone />;
  const mayActFor = isApprover || memberId === me.id;
  const username = accounts.data?.find((account) => account.member === memberId)?.username;

  async function invite(): Promise<void> {
    show(<InviteSheet member={member} invite={await api('invite', { member: memberId })} />);
  }

  return (
    <Sheet
      title={member.name}
      figure={<Face member={member} size="large" />}
      subtitle={<Standing member={member} />}
      error={pausing.error ?? inviting.error}
    >
      {mayActFor && <Away member={member} action={pausing} />}
      <div className="card rows">
        {usesPoints(memberId) && (
          <MenuItem
            icon={Star}
            label={say(member.points)}
            hint={t('rewards.ledger.hint')}
            onClick={() => show(<LedgerSheet memberId={memberId} />)}
          />
        )}
        {usesPoints(memberId) && isApprover && (
          <MenuItem
            icon={Diff}
            label={t('rewards.giving.title')}
            hint={t('rewards.giving.hint')}
            onClick={() => show(<GiveSheet memberId={memberId} />)}
          />
        )}
        <MenuItem
          icon={History}
          label={t('tabs.history')}
          hint={t('member.completed', { count: member.completed })}
          onClick={() => navigate(historyPath({ member: memberId }))}
        />
        <MenuItem
          icon={ChartColumn}
          label={t('common.statistics')}
          onClick={() => navigate(statisticsPath({ member: memberId }))}
        />
        <MenuItem
          icon={HeartHandshake}
          label={t('helping.takeovers')}
          hint={t('helping.left', { count: member.takeovers_left })}
          onClick={() => show(<TakeoversSheet memberId={memberId} />)}
        />
        {mayActFor && (
          <MenuItem icon={Bell} label={t('messages.title')} onClick={() => navigate(`/messages/${memberId}`)} />
        )}
        {mayActFor && (
          <MenuItem
            icon={Languages}
            label={t('languages.title')}
            onClick={() => show(<LanguageSheet memberId={memberId} />)}
          />
        )}
        <PinItem member={member} />
        {isAdmin && (
          <MenuItem
            icon={QrCode}
            label={t(username ? 'member.resetPassword' : 'member.invite')}
            hint={username ? t('member.signsInAs', { username }) : t('member.inviteHint')}
            onClick={() => inviting.run(invite)}
          />
        )}
        {username && (
          <MenuItem
            icon={MonitorSmartphone}
            label={t('signIns.title')}
            onClick={() => show(<SignInsSheet memberId={memberId} />)}
          />
        )}
        {isApprover && (
          <MenuItem icon={Pencil} label={t('member.edit')} onClick={() => show(<MemberForm member={member} />)} />
        )}
      </div>
    </Sheet>
  );
}
