import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useParams } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { useMemberChannels } from '../api/useChannels.ts';
import { FocusWhen } from '../home/FocusWhen.tsx';
import { Reach } from '../reach/Reach.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { MessagesForm } from './MessagesForm.tsx';
import { useMessageSettings } from './useMessageSettings.ts';

/** One's own message settings, or for an approver anyone's. */
export function MessagesScreen(): ReactNode {
  const t = useTranslations('messages');
  const household = useHousehold();
  const { me } = household;
  const member = household.member(useParams<{ member: string }>().member);
  const links = useMemberChannels(member.id).data;
  const current = useMessageSettings(member.id);

  return (
    <Page title={member.id === me.id ? t('title') : t('titleFor', { name: member.name })} back="/household">
      {current.data ? (
        <div className="columns" key={member.id}>
          <div>{links && <Reach member={member} links={links} />}</div>
          <div>
            <Section title={t('when')}>
              <MessagesForm member={member} saved={current.data} links={links} />
            </Section>
            <FocusWhen member={member} />
          </div>
        </div>
      ) : (
        <Unloaded query={current} />
      )}
    </Page>
  );
}
