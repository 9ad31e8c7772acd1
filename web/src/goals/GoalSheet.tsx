import { Pencil, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { AwardView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Gone, Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { GoalEditor } from './GoalEditor.tsx';
import { GoalTile } from './GoalTile.tsx';
import { Standing } from './Standing.tsx';
import { useGoals } from './useGoals.ts';

export function GoalSheet({ goalId }: { goalId: string }): ReactNode {
  const t = useTranslations();
  const { api, isApprover, member } = useHousehold();
  const words = useTimeWords();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const view = useGoals().data;
  const goal = view?.goals.find(({ id }) => id === goalId);
  if (!view || !goal) return <Gone />;
  const awards = view.awards.filter((award) => award.goal === goalId);

  async function reverse(award: AwardView): Promise<void> {
    const whose = { goal: goalId, member: award.member };
    const facts = { name: member(award.member).name, goal: award.name };
    if (award.taken_away) {
      await api('allow_award', whose);
      return toast(t('goals.givenBack', facts));
    }
    await api('take_award', { ...whose, award: award.id });
    toast(t('goals.takenAway', facts), () => api('allow_award', whose));
  }

  return (
    <Sheet
      title={goal.name}
      figure={<GoalTile goal={goal} />}
      error={action.error}
      footer={
        isApprover && (
          <Button tone="primary" icon={Pencil} onClick={() => show(<GoalEditor goal={goal} />)}>
            {t('common.edit')}
          </Button>
        )
      }
    >
      <p className="callout">
        {goal.sentence} {goal.prize_sentence}
      </p>
      {goal.description && <p className="prose">{goal.description}</p>}
      {goal.players.length > 0 && (
        <div className="card goal">
          {goal.standings.map((standing) => (
            <Standing key={standing.member} goal={goal} standing={standing} />
          ))}
        </div>
      )}
      {isApprover && awards.length > 0 && (
        <div className="card rows">
          {awards.map((award) => (
            <MenuItem
              key={award.id}
              icon={award.taken_away ? Redo2 : Undo2}
              label={t(award.taken_away ? 'goals.giveBack' : 'goals.takeAway', { name: member(award.member).name })}
              hint={t('goals.wonOn', { when: words.onDay(award.day) })}
              onClick={() => action.run(() => reverse(award))}
            />
          ))}
        </div>
      )}
    </Sheet>
  );
}
