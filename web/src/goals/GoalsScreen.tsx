import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation, useParams } from 'wouter';
import type { GoalsView, GoalView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';
import { RewardsNav } from '../rewards/RewardsNav.tsx';
import { Button } from '../ui/Button.tsx';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { Choices, ChoicesSheet } from './Choices.tsx';
import { GoalCard } from './GoalCard.tsx';
import { Ranks } from './Ranks.tsx';
import { useGoals } from './useGoals.ts';
import { Won } from './Won.tsx';
import './goals.css';

const EVERYONE = 'everyone';

export function GoalsScreen(): ReactNode {
  const t = useTranslations();
  const { me, members, isApprover, usesPoints } = useHousehold();
  const [, navigate] = useLocation();
  const query = useGoals();
  const view = query.data;
  const players = members.filter(({ id }) => usesPoints(id));
  // A member comes for their own goals, and an approver for everyone's.
  const asked = useParams().member ?? (isApprover ? EVERYONE : me.id);
  const member = players.find(({ id }) => id === asked)?.id;

  return (
    <Page title={t('tabs.rewards')}>
      <RewardsNav />
      {!view && <Unloaded query={query} />}
      {view?.goals.length === 0 && (
        <>
          <Empty
            emoji={PICTURES.trophy}
            title={t('goals.empty')}
            text={t(isApprover ? 'goals.pickOne' : 'goals.askFor')}
          />
          {isApprover && <Choices />}
        </>
      )}
      {view && view.goals.length > 0 && (
        <>
          <MemberFilter
            among={players}
            value={member}
            onChange={(id = EVERYONE) => navigate(`/goals/${id}`, { replace: true })}
          />
          <Goals view={view} member={member} />
        </>
      )}
    </Page>
  );
}

function Goals({ view, member }: { view: GoalsView; member?: string }): ReactNode {
  const t = useTranslations('goals');
  const { isApprover } = useHousehold();
  const { show } = useSheets();
  const theirs = view.goals.filter(({ players }) => !member || players.includes(member));
  const isTheirs = (record: { member?: string }): boolean => !member || record.member === member;
  const hasAhead = ({ standings }: GoalView): boolean =>
    standings.some((one) => isTheirs({ member: one.member ?? member }) && ['open', 'not_begun'].includes(one.state));
  const goals = theirs.filter(({ rank }) => !rank).sort((a, b) => Number(hasAhead(b)) - Number(hasAhead(a)));

  return (
    <div className="columns goals">
      <div>
        {goals.length > 0 && (
          <Section title={t('title')}>
            <ul className="stack">
              {goals.map((goal) => (
                <GoalCard key={goal.id} goal={goal} member={member} />
              ))}
            </ul>
          </Section>
        )}
        {theirs.length === 0 && <Empty emoji={PICTURES.trophy} title={t('empty')} />}
        {isApprover && (
          <Button icon={Plus} onClick={() => show(<ChoicesSheet />)}>
            {t('add')}
          </Button>
        )}
      </div>
      <div>
        <Ranks steps={theirs.filter(({ rank }) => rank)} ranks={view.ranks.filter(isTheirs)} member={member} />
        <Won awards={view.awards.filter((award) => isTheirs(award) && !award.taken_away)} />
      </div>
    </div>
  );
}
