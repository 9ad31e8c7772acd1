import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalSettings } from '../../../src/schema/goals.ts';
import { useHousehold } from '../api/household.ts';
import { useErrorText } from '../api/useAction.ts';
import { ErrorNote } from '../ui/Notices.tsx';
import { useSettled } from '../ui/useSettled.ts';

interface Props {
  settings: GoalSettings;
  /** The goal that is being edited. */
  goal?: string;
  /** A refusal that is already on the screen. */
  hideProblem?: string;
}

/** What the real rules make of a draft, or why they would refuse it. */
export function Sentence({ settings, goal, hideProblem }: Props): ReactNode {
  const t = useTranslations('goals.editor');
  const household = useHousehold();
  const errorText = useErrorText();
  const settled = useSettled(JSON.stringify({ ...settings, name: settings.name.trim() || t('new'), goal }));
  // Not under the household's key: rereading after a save would find the goal's own name taken.
  const { data, error } = useQuery({
    queryKey: ['preview_goal', household.settings.id, settled],
    queryFn: () => household.api('preview_goal', JSON.parse(settled)),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const problem = error ? errorText(error) : undefined;
  if (problem) return problem === hideProblem ? null : <ErrorNote text={problem} />;
  return (
    <p className="goal-sentence" aria-live="polite">
      {data?.sentence} <span className="soft">{data?.prize_sentence}</span>
    </p>
  );
}
