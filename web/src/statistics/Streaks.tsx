import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { StatisticsView, StreakFigures } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';

const KINDS = [
  { key: 'streak', picture: PICTURES.fire },
  { key: 'longest_streak', picture: PICTURES.sports_medal },
] as const;

/** A streak is one member's at one chore, so each figure names its chore, or on a chore's page its member. */
export function Streaks({ view }: { view: StatisticsView }): ReactNode {
  const t = useTranslations('statistics.calendar');
  const { board, member } = useHousehold();
  const { streaks } = view.figures;
  if (!streaks || streaks.longest_streak === 0) return null;

  function holder(key: keyof StreakFigures): string | undefined {
    const holds = ({ figures }: Pick<StatisticsView, 'figures'>): boolean => figures.streaks?.[key] === streaks?.[key];
    if (!streaks?.[key]) return undefined;
    if (view.chores.length > 1) return view.chores.find(holds)?.name;
    const found = view.members.length > 1 && view.members.find(holds);
    return found ? member(found.member).name : undefined;
  }

  return (
    <div className="streaks">
      {KINDS.map(({ key, picture }) => (
        <p key={key}>
          <Picture emoji={picture} />
          <span className="grow">
            <span className="hint">{t(key, { over: String(view.to < board.today) })} </span>
            <strong>{t('inARow', { count: streaks[key] })} </strong>
            <span className="hint one-line">{holder(key)}</span>
          </span>
        </p>
      ))}
    </div>
  );
}
