import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { StatisticsView } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/Page.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { BarRow } from './BarRow.tsx';
import { useFigureWords } from './useFigureWords.ts';

interface Props {
  members: StatisticsView['members'];
  hrefOf(member: string): string;
}

/** In the household's own order: this is no league table. */
export function WhoDoes({ members, hrefOf }: Props): ReactNode {
  const t = useTranslations('statistics.who');
  const household = useHousehold();
  const words = useFigureWords();
  const { say } = useAmountWords();
  const [asked, setAsked] = useState(false);
  // Flatmates are compared only when they choose to be.
  const isShown = asked || household.settings.points || household.settings.show_fair_shares;
  const most = Math.max(1, ...members.map(({ figures }) => figures.effort));
  if (members.length === 0) return null;

  return (
    <Section title={t('title')}>
      {!isShown && <Button onClick={() => setAsked(true)}>{t('show')}</Button>}
      {isShown && (
        <ul className="card rows">
          {members.map(({ member: id, figures }) => {
            const member = household.member(id);
            const { earned = 0, goals = 0 } = figures.points ?? {};
            return (
              <BarRow
                key={id}
                picture={<Face member={member} />}
                name={member.name}
                colour={member.colour}
                href={hrefOf(id)}
                value={words.time(figures.effort)}
                bar={[{ share: figures.effort / most }]}
                details={[
                  t('done', { count: figures.approved }),
                  ...words.slips(figures),
                  figures.takeovers_given > 0 && t('helped', { count: figures.takeovers_given }),
                  earned > 0 && t('earned', { amount: say(earned) }),
                  goals > 0 && t('goals', { count: goals }),
                ]}
              />
            );
          })}
        </ul>
      )}
    </Section>
  );
}
