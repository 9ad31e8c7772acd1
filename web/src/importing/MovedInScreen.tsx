import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { InviteSheet } from '../household/InviteSheet.tsx';
import { Face } from '../pictures/Face.tsx';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import './importing.css';

/** Where an import ends. No file brings sign-ins along. */
export function MovedInScreen(): ReactNode {
  const t = useTranslations('importing');
  const { api, members, me } = useHousehold();
  const { show } = useSheets();
  const action = useAction(useToast());
  const others = members.filter(({ id }) => id !== me.id);

  async function invite(member: MemberView): Promise<void> {
    show(<InviteSheet member={member} invite={await api('invite', { member: member.id })} />);
  }

  return (
    <Page title={t('movedIn')}>
      <div className="stack moved-in">
        {others.length > 0 && (
          <>
            <p className="soft">{t('inviteText')}</p>
            <ul className="card rows">
              {others.map((member) => (
                <li key={member.id} className="row">
                  <Face member={member} />
                  <span className="grow row-title clamp">{member.name}</span>
                  <Button
                    aria-label={t('inviteName', { name: member.name })}
                    onClick={() => action.run(() => invite(member))}
                  >
                    {t('invite')}
                  </Button>
                </li>
              ))}
            </ul>
          </>
        )}
        <Link href="/" replace className="button button-primary">
          {t('start')}
        </Link>
      </div>
    </Page>
  );
}
