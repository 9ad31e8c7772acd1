import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { AwardView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { GoalSheet } from './GoalSheet.tsx';
import { goalPicture } from './GoalTile.tsx';

const AT_FIRST = 5;

export function Won({ awards }: { awards: AwardView[] }): ReactNode {
  const t = useTranslations('goals');
  const { member } = useHousehold();
  const words = useTimeWords();
  const { show } = useSheets();
  const [all, setAll] = useState(false);
  if (awards.length === 0) return null;
  const shown = all ? awards : awards.slice(0, AT_FIRST);
  return (
    <Section title={t('won')}>
      <ul className="card rows">
        {shown.map((award) => (
          <li key={award.id} className="row">
            <ChoreTile chore={{ name: award.name, picture: goalPicture(award) }} member={member(award.member)} />
            <button type="button" className="row-main" onClick={() => show(<GoalSheet goalId={award.goal} />)}>
              <span className="row-title">{award.name} </span>
              <span className="meta">
                <span className="meta-name">{member(award.member).name} </span>
                <span>{words.day(award.day)} </span>
                {award.times_won > 1 && <span>{t('times', { count: award.times_won })}</span>}
              </span>
            </button>
            <Points signed amount={award.points} member={award.member} />
          </li>
        ))}
      </ul>
      {shown.length < awards.length && (
        <Button tone="plain" onClick={() => setAll(true)}>
          {t('showAll', { count: awards.length })}
        </Button>
      )}
    </Section>
  );
}
