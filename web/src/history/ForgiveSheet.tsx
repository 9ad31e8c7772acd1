import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ForgivenessView } from '../../../src/schema/mending.ts';
import { useHousehold } from '../api/household.ts';
import { useErrorText } from '../api/useAction.ts';
import { addDays } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { DaysField } from '../ui/DaysField.tsx';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

const EFFECTS = ['misses', 'streaks', 'penalties', 'spared'] as const;

function effectsIn(view: ForgivenessView | undefined): (typeof EFFECTS)[number][] {
  return EFFECTS.filter((effect) => (view?.[effect] ?? 0) > 0);
}

/** Forgiving cannot be undone, so the sheet says beforehand exactly what it will do. */
export function ForgiveSheet(first: { member?: string; days?: { from: string; until: string } }): ReactNode {
  const t = useTranslations('mending.forgive');
  const { api, board, settings } = useHousehold();
  const errorText = useErrorText();
  const toast = useToast();
  const action = useSheetAction();
  const yesterday = addDays(board.today, -1);
  const usual = {
    yesterday: { from: yesterday, until: yesterday },
    today: { from: board.today, until: board.today },
    week: { from: addDays(board.today, -6), until: board.today },
  };
  const [member, setMember] = useState(first.member);
  const [days, setDays] = useState(first.days ?? usual.yesterday);
  const args = { member, ...days };
  const isComplete = days.from !== '' && days.until !== '';
  const preview = useQuery({
    queryKey: [settings.id, 'forgive', args],
    queryFn: () => api('preview_forgive', args),
    placeholderData: keepPreviousData,
    enabled: isComplete,
    retry: false,
  });
  const effects = effectsIn(preview.data);
  const spans = ['yesterday', 'today', 'week'] as const;

  async function forgive(): Promise<void> {
    await api('forgive', args);
    toast(t('done'));
  }

  return (
    <Sheet
      title={t('title')}
      subtitle={t('why')}
      error={action.error ?? (preview.error ? errorText(preview.error) : undefined)}
      onSubmit={() => action.run(forgive)}
      footer={
        <Button type="submit" tone="primary" disabled={!isComplete || preview.isError} aria-busy={action.busy}>
          {t('confirm')}
        </Button>
      }
    >
      <MemberFilter value={member} onChange={setMember} />
      <Choice
        hideLabel
        layout="chips"
        label={t('days')}
        options={spans.map((value) => ({ value, label: t(value) }))}
        value={spans.find((span) => usual[span].from === days.from && usual[span].until === days.until)}
        onChange={(span) => span && setDays(usual[span])}
      />
      <DaysField from={days.from} to={days.until} onChange={(from, until) => setDays({ from, until })} />
      {isComplete && preview.data && (
        <div className="callout" role="status">
          {effects.length === 0 && <p>{t('nothing')}</p>}
          {effects.map((effect) => (
            <p key={effect}>{t(effect, { count: preview.data[effect] })}</p>
          ))}
        </div>
      )}
    </Sheet>
  );
}
