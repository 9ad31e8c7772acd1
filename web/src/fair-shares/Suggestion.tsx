import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { SuggestedChanges, SuggestionView } from '../../../src/schema/fair-shares.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Button } from '../ui/Button.tsx';
import { useToast } from '../ui/Toast.tsx';

export function Suggestion({ suggestion, onKeep }: { suggestion: SuggestionView; onKeep(): void }): ReactNode {
  const t = useTranslations('fairShares');
  const household = useHousehold();
  const toast = useToast();
  const action = useAction(toast);
  const chore = household.chore(suggestion.chore);
  if (!chore) return null;

  const edit = (changes: SuggestedChanges): Promise<unknown> => household.api('edit', { ...changes, chore: chore.id });
  const apply = async (): Promise<void> => {
    const changed = Object.keys(suggestion.changes) as (keyof SuggestedChanges)[];
    const before = Object.fromEntries(changed.map((key) => [key, chore[key]]));
    await edit(suggestion.changes);
    toast(t('applied', { chore: chore.name }), () => edit(before));
  };

  return (
    <section className="fair-suggestion" aria-label={t('suggestion')}>
      <ChoreTile chore={chore} />
      <p className="row-title">{suggestion.sentence}</p>
      <p className="fair-effect">
        {suggestion.effect}
        {household.isApprover && <span className="hint">{suggestion.today}</span>}
      </p>
      {household.isApprover && (
        <div className="fair-buttons">
          <Button tone="primary" disabled={action.busy} onClick={() => action.run(apply)}>
            {t('apply')}
          </Button>
          <Button disabled={action.busy} onClick={onKeep}>
            {t('another')}
          </Button>
        </div>
      )}
    </section>
  );
}
