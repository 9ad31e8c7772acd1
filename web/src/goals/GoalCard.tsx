import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { daysBetween } from '../time/calendar.ts';
import { useSheets } from '../ui/Sheet.tsx';
import { GoalSheet } from './GoalSheet.tsx';
import { GoalTile } from './GoalTile.tsx';
import { Standing } from './Standing.tsx';

/** With `member`, the others' bars are left out. */
export function GoalCard({ goal, member }: { goal: GoalView; member?: string }): ReactNode {
  const t = useTranslations('goals');
  const { today } = useHousehold().board;
  const { show } = useSheets();
  const standings = goal.standings.filter((standing) => !member || (standing.member ?? member) === member);
  const isOpen = standings.some(({ state }) => state === 'open');
  // Until it starts, everyone's bar would be as empty as the next.
  const waiting = standings.every(({ state }) => state === 'not_begun') ? standings[0] : undefined;

  return (
    <li className="card goal">
      <div className="goal-head">
        <GoalTile goal={goal} />
        <button type="button" className="row-main" onClick={() => show(<GoalSheet goalId={goal.id} />)}>
          <span className="goal-name">
            <span className="row-title">{goal.name} </span>
            {isOpen && goal.window_end && (
              <span className="hint">{t('daysLeft', { days: daysBetween(today, goal.window_end) + 1 })} </span>
            )}
          </span>
          <span className="hint">
            {goal.sentence} {goal.prize_sentence}
          </span>
        </button>
      </div>
      {waiting && <p className="callout">{waiting.sentence}</p>}
      {!waiting && standings.map((standing) => <Standing key={standing.member} goal={goal} standing={standing} />)}
      {goal.players.length === 0 && <p className="callout">{t('nobody')}</p>}
    </li>
  );
}
