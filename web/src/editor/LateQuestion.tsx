import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { type Draft, rhythmOf } from '../../../src/engines/editor/draft.ts';
import { Choice } from '../ui/Choice.tsx';

/** Asked only of chores that come weekly or more rarely: the bins cannot go out late, but the bathroom can be cleaned. */
export function LateQuestion({ draft, onChange }: { draft: Draft; onChange(allowed: boolean): void }): ReactNode {
  const t = useTranslations('editor.late');
  if (rhythmOf(draft.when) !== 'seldom') return null;
  const options = [
    { value: true, label: t('yes') },
    { value: false, label: t('no') },
  ];
  return (
    <Choice
      layout="chips"
      label={t('title')}
      options={options}
      value={draft.settings.late_claims}
      onChange={onChange}
    />
  );
}
