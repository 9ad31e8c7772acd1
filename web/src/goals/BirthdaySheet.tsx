import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalChanges, NewGoal } from '../../../src/schema/goals.ts';
import { useHousehold } from '../api/household.ts';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { DayOfYearField } from './DayOfYearField.tsx';
import { settingsOf } from './draft.ts';
import { GoalTile } from './GoalTile.tsx';
import { ExtrasFold, PrizeField } from './PrizeFolds.tsx';
import { Sentence } from './Sentence.tsx';
import { useAdding } from './useAdding.ts';

/** Asks whose it is and when, which no ready-made goal can know. */
export function BirthdaySheet({ title, start }: { title: string; start: NewGoal }): ReactNode {
  const t = useTranslations();
  const { members, member, usesPoints } = useHousehold();
  const action = useSheetAction();
  const add = useAdding();
  // Not today's date, which would pay at once if it were left as it is.
  const [draft, setDraft] = useState(() => settingsOf({ ...start, yearly_on: null }));
  const set = (changes: GoalChanges): void => setDraft(settingsOf({ ...draft, ...changes }));
  const chosen = draft.members ?? [];
  const settings = {
    ...draft,
    name: chosen[0] ? t('goals.birthday.name', { name: member(chosen[0]).name }) : draft.name,
  };

  return (
    <Sheet
      title={title}
      figure={<GoalTile goal={start} />}
      error={action.error}
      onSubmit={() => action.run(() => add(settings.name, [settings]))}
      footer={
        <>
          {draft.yearly_on && <Sentence settings={settings} hideProblem={action.error} />}
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t('common.save')}
          </Button>
        </>
      }
    >
      <FacePicker
        label={t('goals.birthday.whose')}
        members={members.filter(({ id }) => usesPoints(id))}
        chosen={chosen}
        onTap={(id) => set({ members: [id] })}
      />
      <DayOfYearField value={draft.yearly_on} onChange={(yearly_on) => set({ yearly_on })} />
      <PrizeField settings={settings} set={set} />
      <div className="card goal-extras">
        <ExtrasFold settings={settings} set={set} />
      </div>
    </Sheet>
  );
}
