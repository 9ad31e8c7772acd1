import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreSettings } from '../../../src/schema/settings.ts';
import type { StarterView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useStarters } from '../api/useStarters.ts';
import { NamedPicture } from '../pictures/NamedPicture.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { CHORE_PICTURES } from '../pictures/set.ts';
import { Understood } from './Understood.tsx';
import type { Phrase } from './usePhrase.ts';

interface Props {
  settings: ChoreSettings;
  picture: string;
  onChange(changes: Partial<ChoreSettings>): void;
  /** Only a new chore is read from plain words, or offered templates. */
  adding?: { phrase: Phrase; onTemplate(template: StarterView): void };
}

export function WhatQuestion({ settings, picture, onChange, adding }: Props): ReactNode {
  const t = useTranslations();
  return (
    <section className="stack">
      <h3>{t('editor.what.title')}</h3>
      <NamedPicture
        name={adding?.phrase.text ?? settings.name}
        example={t(adding ? 'quickAdd.example' : 'editor.what.name')}
        // On a phone the keyboard would cover the other questions.
        focused={adding && matchMedia('(pointer: fine)').matches}
        picture={picture}
        pictures={CHORE_PICTURES}
        onChange={(answer) => (adding && 'name' in answer ? adding.phrase.type(answer.name) : onChange(answer))}
      >
        {adding &&
          (adding.phrase.parts.length > 0 ? (
            <Understood phrase={adding.phrase} />
          ) : (
            <Templates typed={settings.name} onPick={adding.onTemplate} />
          ))}
      </NamedPicture>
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
