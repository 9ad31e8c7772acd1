import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useDaysText } from '../away/useAwayText.ts';
import { ForgiveSheet } from '../history/ForgiveSheet.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { useSheets } from '../ui/Sheet.tsx';

/** The morning after a sick day or an outage, forgiving all of it is on the first screen. */
export function Missed(): ReactNode {
  const t = useTranslations('mending.forgive');
  const format = useFormatter();
  const { board, member, isApprover } = useHousehold();
  const sayDays = useDaysText();
  const { show } = useSheets();
  if (!isApprover || !board.missed) return null;
  const { from, until, members } = board.missed;
  const names = format.list(members.map((id) => member(id).name));
  return (
    <div className="card rows">
      <MenuItem
        icon={Eraser}
        label={t('title')}
        hint={t('since', { names, days: sayDays(from, until) })}
        onClick={() =>
          show(<ForgiveSheet member={members.length === 1 ? members[0] : undefined} days={{ from, until }} />)
        }
      />
    </div>
  );
}
