import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import {
  type Answers,
  answerDaysAWeek,
  answerOtherWhen,
  daysAWeek,
  withAnswers,
} from '../../../src/engines/editor/answers.ts';
import {
  answerLate,
  change,
  changesOf,
  type Draft,
  fitted,
  isAmongAdults,
  isEachOnesOwn,
  newDraft,
  openDraft,
} from '../../../src/engines/editor/draft.ts';
import { BLANK_CHORE } from '../../../src/schema/defaults.ts';
import type { ChoreSettings } from '../../../src/schema/settings.ts';
import type { ChoreView, StarterView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useChorePicture } from '../pictures/ChoreTile.tsx';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { LateQuestion } from './LateQuestion.tsx';
import { More } from './More.tsx';
import { Preview } from './Preview.tsx';
import { usePhrase } from './usePhrase.ts';
import { usePreview } from './usePreview.ts';
import { WhatQuestion } from './WhatQuestion.tsx';
import { WhenQuestion } from './WhenQuestion.tsx';
import { WhoQuestion } from './WhoQuestion.tsx';
import './editor.css';

const USUAL_POINTS = 5;

/** Edits `chore`, or without one adds a new chore. */
export function EditorSheet({ chore }: { chore?: ChoreView }): ReactNode {
  const t = useTranslations();
  const { api, board, members, settings: household } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const { fromPoints } = useAmountWords();
  const priced = (points = USUAL_POINTS): number => (household.points ? fromPoints(points) : 0);
  const phrase = usePhrase();
  // What was answered by hand, and what the phrase said at the time. Only what it has said since is laid over that.
  const [kept, keep] = useState<{ draft: Draft; said: Answers }>(() => ({
    draft: chore ? openDraft(chore) : newDraft(members, priced()),
    said: {},
  }));
  const fitting = (before: ChoreSettings, next: Draft): Draft =>
    fitted(before, next, isAmongAdults(next.settings, members, household.approvals));
  const draft =
    phrase.text === null
      ? kept.draft
      : fitting(kept.draft.settings, withAnswers(change(kept.draft, { name: phrase.name }), phrase.answers, kept.said));
  const { settings } = draft;
  const picture = useChorePicture(settings);
  const changes = changesOf(settings, chore ? draft.original : BLANK_CHORE);
  const changed = Object.keys(changes).length > 0;
  const preview = usePreview({
    chore: chore?.id,
    settings: settings.name.trim() ? changes : { ...changes, name: chore?.name ?? t('editor.new') },
  });

  function setDraft(next: Draft): void {
    keep({ draft: fitting(settings, next), said: phrase.answers });
  }

  function applyTemplate(template: StarterView): void {
    const points = priced(template.settings.points);
    const filled = openDraft({ ...BLANK_CHORE, ...template.settings, points, assignees: settings.assignees });
    keep({ draft: fitting(BLANK_CHORE, filled), said: {} });
    phrase.type(null);
  }

  async function save(): Promise<void> {
    const name = settings.name.trim();
    if (!chore) {
      const added = await api('add_chore', { ...changes, name, picture });
      toast(t('toasts.added', { name }), () => api('remove_chore', { chore: added.chore ?? '' }));
    } else if (changed) {
      await api('edit', { ...changes, chore: chore.id });
      toast(t('toasts.saved'));
    }
  }

  function askToDelete({ id, name }: ChoreView): void {
    show(
      <ConfirmSheet
        title={t('editor.deleteTitle', { name })}
        text={t('editor.deleteText')}
        confirm={t('editor.deleteConfirm')}
        onConfirm={() => api('remove_chore', { chore: id }).then(() => toast(t('toasts.deleted', { name })))}
      />,
    );
  }

  const footer = (
    <>
      <Preview preview={changed ? preview : preview && { ...preview, effect: null }} hideProblem={action.error} />
      <Button type="submit" tone="primary" aria-busy={action.busy}>
        {t('common.save')}
      </Button>
    </>
  );
  return (
    <Sheet
      title={t(chore ? 'chores.edit' : 'editor.new')}
      footer={footer}
      error={action.error}
      onSubmit={() => action.run(save)}
    >
      <div className="editor">
        <WhatQuestion
          settings={settings}
          picture={picture}
          onChange={(answer) => setDraft(change(draft, answer))}
          adding={chore ? undefined : { phrase, onTemplate: applyTemplate }}
        />
        <WhoQuestion settings={settings} onChange={(answer) => setDraft(change(draft, answer))} />
        <section className="stack">
          <h3>{t('editor.when.title')}</h3>
          <WhenQuestion
            when={draft.when}
            quota={
              isEachOnesOwn(settings)
                ? { days: daysAWeek(draft), onChange: (days) => setDraft(answerDaysAWeek(draft, days, board.today)) }
                : undefined
            }
            onChange={(when) => setDraft(answerOtherWhen(draft, when))}
          />
          <LateQuestion draft={draft} onChange={(allowed) => setDraft(answerLate(draft, allowed))} />
        </section>
        <More chore={chore?.id} draft={draft} preview={preview} onChange={(next) => setDraft(next)} />
        {chore && (
          <Button tone="danger" icon={Trash2} onClick={() => askToDelete(chore)}>
            {t('editor.delete')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
