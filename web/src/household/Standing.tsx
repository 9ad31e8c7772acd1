import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAwayText } from '../away/useAwayText.ts';

/** A member's role, and whether they are away. Where nothing is approved, an approver is simply a member. */
export function Standing({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations();
  const { me, settings } = useHousehold();
  const away = useAwayText(member);
  const role = member.role === 'approver' && !settings.approvals ? 'member' : member.role;
  return (
    <>
      {member.id === me.id && <span className="meta-name">{t('household.you')}</span>}
      <span>{away ?? t(`roles.${role}`)}</span>
    </>
  );
}
