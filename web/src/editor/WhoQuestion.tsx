import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreSettings, Criteria } from '../../../src/schema/settings.ts';
import { useHousehold } from '../api/household.ts';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { Choice } from '../ui/Choice.tsx';
import { toggled } from '../ui/toggled.ts';

const CRITERIA: Criteria[] = ['independent', 'rotation', 'shared_first', 'shared'];

interface Props {
  settings: ChoreSettings;
  onChange(changes: Partial<ChoreSettings>): void;
}

export function WhoQuestion({ settings: { assignees, criteria, anyone }, onChange }: Props): ReactNode {
  const t = useTranslations('editor.who');
  const { members } = useHousehold();
  const chosen = anyone ? [] : assignees;
  const toggle = (id: string): void =>
    onChange({
      anyone: false,
      assignees: toggled(chosen, id),
    });
  const toggleAnyone = (): void =>
    onChange({ anyone: !anyone, assignees: [], criteria: anyone ? 'independent' : 'shared_first' });

  return (
    <section className="stack">
      <h3>{t('title')}</h3>
      <FacePicker
        label={t('title')}
        members={members}
        chosen={chosen}
        ordered={criteria === 'rotation' && assignees.length > 1}
        onTap={toggle}
      />
      {members.length > 1 && chosen.length === 0 && (
        <div className="chips">
          <button type="button" className="chip" aria-pressed={anyone} onClick={toggleAnyone}>
            {t('anyone')}
          </button>
        </div>
      )}
      {chosen.length > 1 && (
        <Choice
          hideLabel
          layout="chips"
          label={t('how')}
          options={CRITERIA.map((value) => ({ value, label: t(value) }))}
          value={criteria}
          onChange={(value) => onChange({ criteria: value })}
        />
      )}
    </section>
  );
}
