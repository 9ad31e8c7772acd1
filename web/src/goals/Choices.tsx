import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalChoice } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { BirthdaySheet } from './BirthdaySheet.tsx';
import { GoalEditor } from './GoalEditor.tsx';
import { GoalTile } from './GoalTile.tsx';
import { LadderSheet } from './LadderSheet.tsx';

const OWN_THRESHOLD = 10;

function sheetFor({ key, title, goals }: GoalChoice): ReactNode {
  const [first = { name: '', threshold: OWN_THRESHOLD }] = goals;
  if (goals.length > 1) return <LadderSheet title={title} start={goals} />;
  return key === 'birthday' ? <BirthdaySheet title={title} start={first} /> : <GoalEditor goal={first} />;
}

/** The ready-made goals. Each opens filled in, so that it can be saved as it is. */
export function Choices(): ReactNode {
  const t = useTranslations('goals.own');
  const { api, settings } = useHousehold();
  const { show } = useSheets();
  const query = useQuery({
    queryKey: [settings.id, 'goal_choices'],
    queryFn: () => api('list_goal_choices', {}),
    // Their names were free when they were read.
    gcTime: 0,
  });
  if (!query.data) return <Unloaded query={query} />;
  const own = { key: 'own', title: t('title'), hint: t('hint'), picture: PICTURES.pencil, goals: [] };
  return (
    <ul className="goal-choices">
      {[...query.data, own].map((choice) => (
        <li key={choice.key} className="card row">
          <GoalTile goal={choice} />
          <button type="button" className="row-main" onClick={() => show(sheetFor(choice))}>
            <span className="row-title">{choice.title} </span>
            <span className="hint">{choice.hint}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function ChoicesSheet(): ReactNode {
  const t = useTranslations('goals');
  return (
    <Sheet title={t('add')}>
      <Choices />
    </Sheet>
  );
}
