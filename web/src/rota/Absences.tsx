import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { RotaAbsence } from '../../../src/schema/rota.ts';
import { useHousehold } from '../api/household.ts';
import { useDaysText } from '../away/useAwayText.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';

/** Why a week has gaps, or someone has two turns. */
export function Absences({ away }: { away: RotaAbsence[] }): ReactNode {
  const t = useTranslations('rota');
  const format = useFormatter();
  const { member } = useHousehold();
  const sayDays = useDaysText();
  if (away.length === 0) return null;
  return (
    <ul className="card rows rota-away">
      {away.map(({ members, from, until }) => (
        <li key={`${from} ${until}`} className="row">
          <ChoreTile chore={{ name: '', picture: PICTURES.beach_with_umbrella }} />
          <p className="grow">
            <span className="row-title clamp">
              {t('awayNames', { names: format.list(members.map((id) => member(id).name)) })}
            </span>
            <span className="hint">{sayDays(from, until)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
