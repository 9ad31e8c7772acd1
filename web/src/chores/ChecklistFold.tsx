import { ArrowUp, Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Step } from '../../../src/schema/organising.ts';
import { LONGEST_NAME, MOST_STEPS } from '../../../src/schema/sizes.ts';
import { requestId } from '../api/client.ts';
import type { FoldProps } from '../editor/RuleFolds.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Fold } from '../ui/Fold.tsx';
import './checklist.css';

export function ChecklistFold({ settings: { checklist }, set }: FoldProps): ReactNode {
  const t = useTranslations('organising.checklist');
  // Rows that are still blank are shown, but are no part of the chore.
  const [rows, setRows] = useState(checklist);
  const [added, setAdded] = useState<string>();

  function change(steps: Step[]): void {
    setRows(steps);
    set({ checklist: steps.filter(({ text }) => text.trim() !== '') });
  }

  function addAt(index: number): void {
    if (rows.length >= MOST_STEPS) return;
    const id = requestId().slice(0, 8);
    setAdded(id);
    change(rows.toSpliced(index, 0, { id, text: '' }));
  }

  function addOnEnter(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (rows[index]?.text.trim()) addAt(index + 1);
  }

  return (
    <Fold label={t('title')} answer={t('count', { count: checklist.length })}>
      {rows.map((step, index) => (
        <div key={step.id} className="step-field">
          <input
            // biome-ignore lint/a11y/noAutofocus: only the field that its reader has just asked for
            autoFocus={step.id === added}
            aria-label={t('step', { number: index + 1 })}
            maxLength={LONGEST_NAME}
            enterKeyHint="next"
            value={step.text}
            onChange={(event) => change(rows.with(index, { ...step, text: event.target.value }))}
            onKeyDown={(event) => addOnEnter(event, index)}
          />
          <IconButton
            icon={ArrowUp}
            label={t('moveUp', { number: index + 1 })}
            disabled={index === 0}
            onClick={() => change(rows.toSpliced(index, 1).toSpliced(index - 1, 0, step))}
          />
          <IconButton
            icon={X}
            label={t('remove', { number: index + 1 })}
            onClick={() => change(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} disabled={rows.length >= MOST_STEPS} onClick={() => addAt(rows.length)}>
        {t('add')}
      </Button>
      <p className="hint">{t('hint')}</p>
    </Fold>
  );
}
