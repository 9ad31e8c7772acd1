import { ChevronDown } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslations } from 'use-intl';
import { answerWhen, change, type Draft } from '../../../src/engines/editor/draft.ts';
import type { ChoreSettings } from '../../../src/schema/settings.ts';
import type { PreviewView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChecklistFold } from '../chores/ChecklistFold.tsx';
import { RoomFold } from '../chores/RoomFold.tsx';
import { CallFold } from '../home/calls/CallFold.tsx';
import { ProofFold } from '../photos/ProofFold.tsx';
import { lazyScreen } from '../shell/lazyScreen.tsx';
import { NoteField, NumberField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { OwnSchedules } from './OwnSchedules.tsx';
import { RoutineFold } from './RoutineFold.tsx';
import { Checking, IfMissed, StartsAgain, Turns } from './RuleFolds.tsx';
import { DueSoon, EarliestStart, Reminders, ScheduleDetails } from './TimeFolds.tsx';

const ConditionFolds = lazyScreen(async () => (await import('./ConditionFolds.tsx')).ConditionFolds);

interface Props {
  /** The chore that is being edited, if it is not new. */
  chore?: string;
  draft: Draft;
  preview: PreviewView | undefined;
  onChange(draft: Draft): void;
}

/** Every other setting, each folded down to its current answer. What does not apply is left out. */
export function More({ chore, draft, preview, onChange }: Props): ReactNode {
  const t = useTranslations('editor.more');
  const words = useAmountWords();
  const { settings: household, usesPoints } = useHousehold();
  const { settings, when } = draft;
  const set = (changes: Partial<ChoreSettings>): void => onChange(change(draft, changes));
  const fold = { settings, preview, set };
  const dated = settings.due !== null || settings.schedules !== null;
  const several = settings.assignees.length > 1;

  return (
    // A field that the browser finds invalid cannot be pointed at while it is folded away.
    <details className="more" onInvalidCapture={(event) => unfold(event.target)}>
      <summary>
        <h3>{t('title')}</h3>
        <ChevronDown className="chevron" />
      </summary>
      <div className="card rows">
        {usesPoints() && (
          <Fold label={words.title} answer={words.figure(settings.points)}>
            <NumberField
              label={t('pointsEach', { title: words.title })}
              step={0.01}
              value={settings.points}
              onChange={(points) => set({ points })}
            />
          </Fold>
        )}
        <Fold label={t('effort')} answer={t('minutes', { minutes: settings.effort })}>
          <NumberField
            label={t('effortLabel')}
            hint={t('effortHint')}
            max={1440}
            value={settings.effort}
            onChange={(effort) => set({ effort })}
          />
        </Fold>
        {household.approvals && <Checking {...fold} />}
        {dated && <IfMissed {...fold} />}
        {settings.criteria === 'rotation' && <Turns {...fold} />}
        <Fold label={t('notes')} answer={settings.description || t('none')}>
          <NoteField
            label={t('notesLabel')}
            value={settings.description}
            onChange={(description) => set({ description })}
          />
        </Fold>
        <ChecklistFold {...fold} />
        <ProofFold {...fold} />
        <RoomFold {...fold} />
        {dated && <Reminders settings={settings} set={set} />}
        {dated && <EarliestStart settings={settings} when={when} set={set} />}
        {dated && <DueSoon settings={settings} set={set} />}
        {settings.criteria === 'independent' && (several || settings.schedules) && (
          <OwnSchedules settings={settings} set={set} />
        )}
        <Suspense>
          <ConditionFolds chore={chore} {...fold} />
        </Suspense>
        <ScheduleDetails when={when} onChange={(changed) => onChange(answerWhen(draft, changed))} />
        <RoutineFold {...fold} />
        <CallFold of="chore" call={settings.call} onChange={(call) => set({ call })} />
        <StartsAgain {...fold} />
      </div>
    </details>
  );
}

function unfold(field: EventTarget): void {
  let fold = field instanceof Element ? field.closest('details') : null;
  for (; fold; fold = fold.parentElement?.closest('details') ?? null) fold.open = true;
}
