import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalChanges, NewGoal } from '../../../src/schema/goals.ts';
import { NamedPicture } from '../pictures/NamedPicture.tsx';
import { GOAL_PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { settingsOf } from './draft.ts';
import { goalPicture } from './GoalTile.tsx';
import { MultiplierField } from './PrizeFolds.tsx';
import { Sentence } from './Sentence.tsx';
import { ThresholdField } from './TaskFolds.tsx';
import { useAdding } from './useAdding.ts';
import { Players } from './WhoFold.tsx';

/** Adds several ranks at once. Afterwards each is a goal like any other. */
export function LadderSheet({ title, start }: { title: string; start: NewGoal[] }): ReactNode {
  const t = useTranslations();
  const { say } = useAmountWords();
  const action = useSheetAction();
  const add = useAdding();
  const [steps, setSteps] = useState(() => start.map(settingsOf));
  const change = (changes: GoalChanges, only?: number): void =>
    setSteps(steps.map((step, index) => (index === (only ?? index) ? settingsOf({ ...step, ...changes }) : step)));

  return (
    <Sheet
      title={title}
      error={action.error}
      onSubmit={() => action.run(() => add(title, steps))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      <p className="callout">{t('goals.ranks.about')}</p>
      <div className="stack">
        <Players members={steps[0]?.members ?? null} onChange={(members) => change({ members })} />
      </div>
      <div className="card rows">
        {steps.map((settings, index) => {
          const editing = { settings, set: (changes: GoalChanges): void => change(changes, index) };
          const facts = { amount: say(settings.threshold), multiplier: settings.prize.multiplier ?? 1 };
          return (
            <Fold key={start[index]?.name} label={settings.name} answer={t('goals.ranks.answer', facts)}>
              <NamedPicture
                name={settings.name}
                example={start[index]?.name ?? ''}
                picture={goalPicture(settings)}
                pictures={GOAL_PICTURES}
                onChange={editing.set}
              />
              <div className="pair">
                <ThresholdField {...editing} />
                <MultiplierField {...editing} />
              </div>
              <Sentence settings={settings} />
            </Fold>
          );
        })}
      </div>
    </Sheet>
  );
}
