import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GoalView, RankView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { Section } from '../ui/Page.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { GoalSheet } from './GoalSheet.tsx';
import { goalPicture } from './GoalTile.tsx';

interface Props {
  steps: GoalView[];
  /** In the household's own order. */
  ranks: RankView[];
  member?: string;
}

export function Ranks({ steps, ranks, member }: Props): ReactNode {
  const t = useTranslations('goals.ranks');
  const { figure, say } = useAmountWords();
  const { show } = useSheets();
  if (steps.length === 0) return null;
  return (
    <Section title={t('title')}>
      <div className="card rows">
        <ol className="ladder">
          {steps
            .toSorted((a, b) => a.threshold - b.threshold)
            .map((step) => {
              const reached = member && step.standings.some((standing) => standing.member === member && standing.won);
              return (
                <li key={step.id} data-ahead={Boolean(member) && !reached}>
                  <button
                    type="button"
                    aria-label={t(reached ? 'reached' : 'step', { name: step.name, amount: say(step.threshold) })}
                    onClick={() => show(<GoalSheet goalId={step.id} />)}
                  >
                    <Picture emoji={goalPicture(step)} />
                    <strong className="one-line">{step.name}</strong>{' '}
                    <span className="hint">{figure(step.threshold)}</span>
                  </button>
                </li>
              );
            })}
        </ol>
        <ul className="rows">
          {ranks.map((rank) => (
            <Climber key={rank.member} rank={rank} steps={steps} />
          ))}
        </ul>
      </div>
    </Section>
  );
}

function Climber({ rank: view, steps }: { rank: RankView; steps: GoalView[] }): ReactNode {
  const t = useTranslations('goals');
  const member = useHousehold().member(view.member);
  const { rank, next, multiplier, upkeep, status, sentence } = view;
  const toNext = steps.find(({ id }) => id === next?.goal)?.standings.find((standing) => standing.member === member.id);
  return (
    <li className="row climber">
      <Face member={member} />
      <div className="grow">
        <p className="goal-name">
          <span className="row-title clamp">{member.name} </span>
          {rank && (
            <span className="rank">
              <Picture emoji={goalPicture(rank)} />
              <span className="one-line">{rank.name}</span>
            </span>
          )}
        </p>
        {next && toNext && (
          <ProgressBar
            label={t('progressOf', { name: member.name, goal: next.name })}
            value={toNext.progress}
            max={toNext.threshold}
            text={sentence}
            colour={member.colour}
          />
        )}
        <p className="meta">
          <span>{sentence} </span>
          {multiplier !== 1 && <span>{t('ranks.pays', { multiplier })}</span>}
        </p>
        {upkeep && (
          <p className="hint upkeep" data-status={status}>
            {status !== 'active' && <Clock />}
            {upkeep.sentence}
          </p>
        )}
      </div>
    </li>
  );
}
