import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/Page.tsx';
import { BarRow } from './BarRow.tsx';
import { type ChoreFigures, outcomesOf, troubled } from './outcomes.ts';
import { useFigureWords } from './useFigureWords.ts';

interface Props {
  chores: ChoreFigures[];
  hrefOf(chore: string): string;
}

const AT_FIRST = 4;
const DAY = 24 * 60;

export function Trouble({ chores, hrefOf }: Props): ReactNode {
  const t = useTranslations('statistics.trouble');
  const words = useFigureWords();
  const worst = troubled(chores);
  if (chores.every(({ figures }) => outcomesOf(figures).total === 0)) return null;

  function describe({ figures }: ChoreFigures): Bar {
    const { onTime, late, missed, left, total } = outcomesOf(figures);
    const usually = late > 0 ? figures.minutes_late / late : 0;
    return {
      value: t('of', { count: total - onTime, total }),
      bar: [
        { fill: 'missed', share: (missed + left) / total },
        { fill: 'late', share: late / total },
        { fill: 'done', share: onTime / total },
      ],
      details: [
        ...words.slips(figures),
        usually >= 2 * DAY
          ? t('daysLate', { days: Math.round(usually / DAY) })
          : usually >= 1 && t('timeLate', { time: words.time(usually) }),
      ],
    };
  }

  return (
    <Section title={t('title')}>
      {worst.length > 0 ? (
        <ChoreBars chores={worst} hrefOf={hrefOf} describe={describe} />
      ) : (
        <p className="card padded soft">{t('none')}</p>
      )}
    </Section>
  );
}

export function TimeTaken({ chores, hrefOf }: Props): ReactNode {
  const t = useTranslations('statistics');
  const words = useFigureWords();
  const done = chores.filter(({ figures }) => figures.effort > 0).sort((a, b) => b.figures.effort - a.figures.effort);
  const most = done[0]?.figures.effort;
  if (!most) return null;
  const describe = ({ figures }: ChoreFigures): Bar => ({
    value: words.time(figures.effort),
    bar: [{ share: figures.effort / most }],
    details: [t('who.done', { count: figures.approved })],
  });
  return (
    <Section title={t('timeTaken')}>
      <ChoreBars chores={done} hrefOf={hrefOf} describe={describe} />
    </Section>
  );
}

type Bar = Pick<ComponentProps<typeof BarRow>, 'value' | 'bar' | 'details'>;

function ChoreBars({ chores, hrefOf, describe }: Props & { describe(chore: ChoreFigures): Bar }): ReactNode {
  const t = useTranslations('statistics');
  const household = useHousehold();
  const [all, setAll] = useState(false);
  const shown = all || chores.length === AT_FIRST + 1 ? chores : chores.slice(0, AT_FIRST);
  return (
    <>
      <ul className="card rows">
        {shown.map((entry) => (
          <BarRow
            key={entry.chore}
            picture={<ChoreTile chore={household.chore(entry.chore) ?? entry} />}
            name={entry.removed ? t('deleted', { name: entry.name }) : entry.name}
            href={hrefOf(entry.chore)}
            {...describe(entry)}
          />
        ))}
      </ul>
      {shown.length < chores.length && (
        <Button tone="plain" onClick={() => setAll(true)}>
          {t('showAll', { count: chores.length })}
        </Button>
      )}
    </>
  );
}
