import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { USUAL_NAG } from '../../../src/engines/editor/draft.ts';
import { useHousehold } from '../api/household.ts';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { addDays, WEEKDAYS, weekdayOf } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { NoteField, TextField } from '../ui/Field.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { toggled } from '../ui/toggled.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';

/** Several weekly jobs on a fixed rota, each starting with the next person. */
export function TemplateSheet(): ReactNode {
  const t = useTranslations('rota.template');
  const { api, board, members } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [who, setWho] = useState(members.map(({ id }) => id));
  const [text, setText] = useState(t('usual'));
  const [due, setDue] = useState(addDays(board.today, 6 - WEEKDAYS.indexOf(weekdayOf(board.today))));
  /** So that trying again after a failure halfway goes on from there. */
  const [added, setAdded] = useState<string[]>([]);
  const jobs = [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);
  const isTaken = (job: string): boolean => board.chores.some(({ name }) => name.toLowerCase() === job.toLowerCase());
  const taken = action.busy ? undefined : jobs.find((job) => !added.includes(job) && isTaken(job));

  async function add(): Promise<void> {
    for (const [index, name] of jobs.entries()) {
      if (added.includes(name)) continue;
      const first = index % who.length;
      const assignees = [...who.slice(first), ...who.slice(0, first)];
      const weekly = { due, repeat: 'FREQ=WEEKLY', nag_every: USUAL_NAG };
      await api('add_chore', { name, assignees, criteria: 'rotation', rotation_pick: 'calendar', ...weekly });
      setAdded((names) => [...names, name]);
    }
    toast(t('added'));
  }

  return (
    <Sheet
      title={t('title')}
      subtitle={t('hint')}
      error={action.error ?? (taken && t('taken', { name: taken }))}
      onSubmit={() => action.run(add)}
      footer={
        <Button
          type="submit"
          tone="primary"
          disabled={who.length < 2 || jobs.length === 0 || taken !== undefined}
          aria-busy={action.busy}
        >
          {t('confirm')}
        </Button>
      }
    >
      <FacePicker ordered label={t('who')} members={members} chosen={who} onTap={(id) => setWho(toggled(who, id))} />
      <NoteField label={t('jobs')} value={text} onChange={setText} />
      <TextField type="date" required min={board.today} label={t('day')} value={due} onChange={setDue} />
    </Sheet>
  );
}
