import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalView, StandingView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { Face, Faces } from '../pictures/Face.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';

/** How far one member, or the team, has come. */
export function Standing({ goal, standing }: { goal: GoalView; standing: StandingView }): ReactNode {
  const t = useTranslations('goals');
  const household = useHousehold();
  const { progress, threshold, state, sentence, times_won } = standing;
  const member = standing.member === null ? undefined : household.member(standing.member);
  const name = member?.name ?? t('together');
  return (
    <div className="standing" data-state={state}>
      {member ? <Face member={member} size="small" /> : <Faces most={4} members={goal.players.map(household.member)} />}
      <div className="grow">
        <p>
          <strong>{name} </strong>
          <span>
            {state === 'won' && <Check />}
            {sentence}
            {times_won > (state === 'won' ? 1 : 0) && (
              <span className="soft"> {t('timesWon', { count: times_won })}</span>
            )}
          </span>
        </p>
        <ProgressBar
          label={t('progressOf', { name, goal: goal.name })}
          value={progress}
          max={threshold}
          text={sentence}
          colour={member?.colour}
        />
      </div>
    </div>
  );
}
