import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { isRank } from '../../../src/schema/goal-kinds.ts';
import type { GoalChanges, NewGoal } from '../../../src/schema/goals.ts';
import { useHousehold } from '../api/household.ts';
import { NamedPicture } from '../pictures/NamedPicture.tsx';
import { GOAL_PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { NoteField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { applicable, changesTo, judgesDays, settingsOf, takesChores } from './draft.ts';
import { goalPicture } from './GoalTile.tsx';
import { ExtrasFold, PrizeField, RankFold } from './PrizeFolds.tsx';
import { Sentence } from './Sentence.tsx';
import { ChoresFold, GoodDayFold, MetricFold, ThresholdField } from './TaskFolds.tsx';
import { useAdding } from './useAdding.ts';
import { WhenFold } from './WhenFold.tsx';
import { WhoFold } from './WhoFold.tsx';

/** Edits a goal that has an id, and adds one that has none. */
export function GoalEditor({ goal }: { goal: NewGoal & { id?: string } }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const add = useAdding();
  const [settings, setSettings] = useState(() => settingsOf(goal));
  const set = (changes: GoalChanges): void => setSettings(settingsOf({ ...settings, ...changes }));
  const editing = { settings, set };
  const saved = applicable(settings);
  const { id, name } = goal;

  async function save(): Promise<void> {
    if (!id) return add(saved.name, [saved]);
    await api('edit_goal', { ...changesTo(settingsOf(goal), saved), goal: id });
    toast(t('toasts.saved'));
  }

  function askToDelete(goal: string): void {
    show(
      <ConfirmSheet
        title={t('editor.deleteTitle', { name })}
        text={t('goals.editor.deleteText')}
        confirm={t('editor.deleteConfirm')}
        onConfirm={() => api('remove_goal', { goal }).then(() => toast(t('toasts.deleted', { name })))}
      />,
    );
  }

  return (
    <Sheet
      title={t(id ? 'goals.editor.edit' : 'goals.editor.new')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <>
          <Sentence settings={saved} goal={id} hideProblem={action.error} />
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t('common.save')}
          </Button>
        </>
      }
    >
      <NamedPicture
        name={settings.name}
        example={t('goals.editor.example')}
        picture={goalPicture(settings)}
        pictures={GOAL_PICTURES}
        onChange={set}
      />
      <div className="pair">
        {/* Nothing but good days needs no number, though a file or the API may have set one. */}
        {(settings.metric !== 'perfect' || (goal.metric === 'perfect' && (goal.threshold ?? 1) > 1)) && (
          <ThresholdField {...editing} />
        )}
        <PrizeField {...editing} />
      </div>
      <div className="card rows">
        <WhoFold {...editing} />
        <MetricFold {...editing} goal={id} />
        <WhenFold {...editing} />
        {takesChores(settings.metric) && <ChoresFold {...editing} />}
        {judgesDays(settings.metric) && <GoodDayFold {...editing} />}
        {isRank(settings) && <RankFold {...editing} />}
        <ExtrasFold {...editing} />
        <Fold label={t('editor.more.notes')} answer={settings.description || t('editor.more.none')}>
          <NoteField
            label={t('goals.editor.notes')}
            value={settings.description}
            onChange={(description) => set({ description })}
          />
        </Fold>
      </div>
      {id && <p className="hint">{t('goals.editor.judgedAgain')}</p>}
      {id && (
        <Button tone="danger" icon={Trash2} onClick={() => askToDelete(id)}>
          {t('goals.editor.delete')}
        </Button>
      )}
    </Sheet>
  );
}
