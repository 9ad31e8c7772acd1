import { CalendarDays, type LucideIcon, Star, Timer, User, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { PhraseTopic } from '../../../src/schema/phrases.ts';
import type { Phrase } from './usePhrase.ts';

const ICONS: Record<PhraseTopic, LucideIcon> = { when: CalendarDays, who: User, points: Star, effort: Timer };

/** The name that is left, and the words that were taken for answers. A tap puts those back into the name. */
export function Understood({ phrase }: { phrase: Phrase }): ReactNode {
  const t = useTranslations('quickAdd');
  const topics = [...new Set(phrase.parts.map(({ topic }) => topic))];
  return (
    <div className="understood">
      <p role="status">{t.rich('name', { name: phrase.name, b: (name) => <strong>{name}</strong> })}</p>
      <fieldset className="chips" aria-label={t('understood')}>
        {topics.map((topic) => {
          const Icon = ICONS[topic];
          const isRead = !phrase.literal.includes(topic);
          const words = phrase.parts.flatMap((part) => (part.topic === topic ? part.text : [])).join(' ');
          return (
            <button
              key={topic}
              type="button"
              className="chip"
              aria-pressed={isRead}
              aria-label={t(`topics.${topic}`, { words })}
              title={t(isRead ? 'putBack' : 'read')}
              onClick={() => phrase.toggle(topic)}
            >
              <Icon />
              <span className="one-line">{words}</span>
              {isRead && <X />}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
