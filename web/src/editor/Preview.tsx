import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { PreviewView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Faces } from '../pictures/Face.tsx';
import { daysBetween, timeOf, wallClock } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { ErrorNote } from '../ui/Notices.tsx';

/** `hideProblem` is a refusal that is already on the screen. */
export function Preview({ preview, hideProblem }: { preview?: PreviewView; hideProblem?: string }): ReactNode {
  const t = useTranslations('editor');
  if (preview?.problem)
    return preview.problem.detail === hideProblem ? null : <ErrorNote text={preview.problem.detail} />;
  const turns = preview?.turns.filter(({ due, members }) => due || members.length > 0) ?? [];
  // Three rows of the same faces would add nothing to the sentence, and would not fit.
  const sameCrowd = turns.every(({ members }) => members.length > 1 && String(members) === String(turns[0]?.members));
  return (
    <div className="preview" aria-live="polite">
      <p>
        {preview?.sentence} {preview?.effect && <span className="soft">{preview.effect}</span>}
      </p>
      {turns.some(({ due }) => due) && (
        <ol aria-label={t('turns')}>
          {turns.map((turn) => (
            <Turn key={`${turn.due} ${turn.members}`} {...turn} faces={!sameCrowd} />
          ))}
        </ol>
      )}
    </div>
  );
}

function Turn({ due, members, faces }: PreviewView['turns'][number] & { faces: boolean }): ReactNode {
  const t = useTranslations('task');
  const format = useFormatter();
  const { board, member } = useHousehold();
  const words = useTimeWords();
  const people = members.map(member);
  const day = (date: string): string =>
    Math.abs(daysBetween(board.today, date)) < 7
      ? words.day(date)
      : format.dateTime(wallClock(date), { day: 'numeric', month: 'short' });
  return (
    <li>
      {faces && <Faces members={people} most={2} />}
      <span className="turn-when">
        <strong>{due ? day(due) : t('anyTime')}</strong>
        {due && timeOf(due) && words.clock(due)}
      </span>
      <span className="unseen">{format.list(people.map(({ name }) => name))}</span>
    </li>
  );
}
