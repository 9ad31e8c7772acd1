import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { ForgiveSheet } from '../history/ForgiveSheet.tsx';
import { addDays } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { useSheets } from '../ui/Sheet.tsx';

/** The morning after a sick day or an outage, forgiving it is on the first screen. */
export function Missed(): ReactNode {
  const t = useTranslations('mending.forgive');
  const { board, isApprover } = useHousehold();
  const words = useTimeWords();
  const { show } = useSheets();
  const yesterday = addDays(board.today, -1);
  const missed = board.chores
    .flatMap(({ shares }) => shares)
    .filter(({ last_missed }) => last_missed !== null && words.local(last_missed) > `${yesterday}T00:00`);
  const [member, ...others] = new Set(missed.map((share) => share.member));
  if (!isApprover || member === undefined) return null;
  // A miss at midnight belongs to the day that ended then.
  const span = missed.every(({ last_missed }) => words.local(last_missed ?? '') > `${board.today}T00:00`)
    ? 'today'
    : 'yesterday';
  return (
    <div className="card rows">
      <MenuItem
        icon={Eraser}
        label={t('title')}
        hint={t('why')}
        onClick={() => show(<ForgiveSheet member={others.length === 0 ? member : undefined} span={span} />)}
      />
    </div>
  );
}
