import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreSettings } from '../../../src/schema/settings.ts';
import type { StarterView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useStarters } from '../api/useStarters.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PicturePicker } from '../pictures/PicturePicker.tsx';
import { CHORE_PICTURES } from '../pictures/set.ts';

interface Props {
  settings: ChoreSettings;
  picture: string;
  onChange(changes: Partial<ChoreSettings>): void;
  /** Only a new chore is offered templates. */
  onTemplate?(template: StarterView): void;
}

export function WhatQuestion({ settings, picture, onChange, onTemplate }: Props): ReactNode {
  const t = useTranslations('editor.what');
  const [picking, setPicking] = useState(false);

  function pick(emoji: string): void {
    onChange({ picture: emoji });
    setPicking(false);
  }

  return (
    <section className="stack">
      <h3>{t('title')}</h3>
      <div className="named-picture">
        <button
          type="button"
          aria-label={t('changePicture')}
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          <span className="tile">
            <Picture emoji={picture} />
          </span>
        </button>
        <input
          required
          maxLength={200}
          autoComplete="off"
          aria-label={t('name')}
          placeholder={t('example')}
          value={settings.name}
          onChange={(event) => onChange({ name: event.target.value })}
        />
      </div>
      {picking && <PicturePicker pictures={CHORE_PICTURES} value={picture} onChange={pick} />}
      {onTemplate && !picking && <Templates typed={settings.name} onPick={onTemplate} />}
    </section>
  );
}

function Templates({ typed, onPick }: { typed: string; onPick(template: StarterView): void }): ReactNode {
  const t = useTranslations('editor.what');
  const { board, settings } = useHousehold();
  const starters = useStarters(settings.time_zone).data ?? [];
  const taken = new Set(board.chores.map(({ name }) => name.toLowerCase()));
  const fits = ({ settings: { name } }: StarterView): number =>
    Number(name.toLowerCase().includes(typed.trim().toLowerCase()));
  // Matches come first and the rest stay, so that the questions below do not jump about during typing.
  const templates = starters
    .filter((starter) => !taken.has(starter.settings.name.toLowerCase()))
    .sort((a, b) => fits(b) - fits(a));

  return (
    <fieldset className="chips scrolling" aria-label={t('templates')}>
      {templates.map((template) => (
        <button
          key={template.key}
          type="button"
          className="chip"
          aria-pressed={template.settings.name === typed}
          onClick={() => onPick(template)}
        >
          {template.settings.picture && <Picture emoji={template.settings.picture} />}
          {template.settings.name}
        </button>
      ))}
    </fieldset>
  );
}
