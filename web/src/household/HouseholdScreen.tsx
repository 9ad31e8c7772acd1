import { ChevronRight, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { AccountMenu } from './AccountMenu.tsx';
import { ManageMenu } from './ManageMenu.tsx';
import { MemberForm } from './MemberForm.tsx';
import { MemberSheet } from './MemberSheet.tsx';
import { Standing } from './Standing.tsx';

export function HouseholdScreen(): ReactNode {
  const t = useTranslations('household');
  const { settings, members, isApprover } = useHousehold();
  const { show } = useSheets();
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
          <ManageMenu />
          <AccountMenu />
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
