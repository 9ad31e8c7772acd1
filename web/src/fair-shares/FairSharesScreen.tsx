import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { HistoryNav } from '../history/HistoryNav.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, ErrorNote, Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { Switch } from '../ui/Switch.tsx';
import { SplitBars } from './SplitBars.tsx';
import { Suggestion } from './Suggestion.tsx';
import './fair-shares.css';

export function FairSharesScreen(): ReactNode {
  const t = useTranslations('fairShares');
  const { api, settings, isApprover } = useHousehold();
  const switching = useAction();
  return (
    <Page title={t('title')}>
      <HistoryNav />
      {settings.show_fair_shares ? (
        <Split />
      ) : (
        <Empty
          emoji={PICTURES.balance_scale}
          title={t('offTitle')}
          text={t(isApprover ? 'offText' : 'offForMembers')}
        />
      )}
      {isApprover && (
        <div className="card fair-switch">
          <Switch
            label={t('show')}
            hint={t('showHint')}
            checked={settings.show_fair_shares}
            onChange={(show_fair_shares) => switching.run(() => api('configure', { show_fair_shares }))}
          />
          <ErrorNote text={switching.error} />
        </div>
      )}
    </Page>
  );
}

function Split(): ReactNode {
  const t = useTranslations('fairShares');
  const { api, settings } = useHousehold();
  const [kept, setKept] = useState<string[]>([]);
  const query = useQuery({
    queryKey: [settings.id, 'fair-shares', kept],
    queryFn: () => api('get_fair_shares', { keep: kept.join() || undefined }),
    placeholderData: keepPreviousData,
  });
  if (!query.data) return <Unloaded query={query} />;

  const { members, verdict, summary, suggestion } = query.data;
  return (
    <>
      <div className="card padded stack">
        <p className="fair-verdict" data-verdict={verdict}>
          {verdict === 'even' && <Check />}
          {summary}
        </p>
        {suggestion && <Suggestion suggestion={suggestion} onKeep={() => setKept([...kept, suggestion.chore])} />}
        {verdict === 'uneven' && !suggestion && kept.length > 0 && (
          <Button onClick={() => setKept([])}>{t('startOver')}</Button>
        )}
      </div>
      {members.length > 0 && (
        <div className="fair-splits">
          <SplitBars members={members} when="planned" />
          <SplitBars members={members} when="lately" />
        </div>
      )}
    </>
  );
}
