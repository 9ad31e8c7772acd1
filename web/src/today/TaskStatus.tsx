import { Clock, HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { withHourArticle } from '../../../src/locales/es/grammar.ts';
import { useHousehold } from '../api/household.ts';
import { StepCount } from '../chores/Checklist.tsx';
import { NotSentYet } from '../offline/Connection.tsx';
import { dateOf, timeOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Points } from '../ui/Points.tsx';
import { isOpen, isPooled, type Task } from './tasks.ts';

interface Props {
  task: Task;
  /** The member that the row is about. A takeover names the other one. */
  subject: string;
  points: boolean;
}

/** Where a task stands, in a few words. */
export function TaskStatus({ task, subject, points }: Props): ReactNode {
  const t = useTranslations('task');
  const words = useTimeWords();
  const { board, me, member } = useHousehold();
  const { chore, share, look } = task;

  function state(): string {
    if (look === 'waiting') return t('waiting');
    if (look === 'done') {
      const by = share.claimed_by ?? (isPooled(task) ? share.member : me.id);
      return by === me.id ? t('done') : t('doneBy', { name: member(by).name });
    }
    if (look === 'late') {
      if (!share.due) return t('late');
      // The hour matters only on the day itself.
      return t('lateSince', { when: words.moment(dateOf(share.due) === board.today ? share.due : dateOf(share.due)) });
    }
    if (look === 'off') {
      if (share.state === 'paused') return t(chore.off_season ? 'offSeason' : 'away');
      return chore.turn && chore.turn !== share.member
        ? t('turnOf', { name: member(chore.turn).name })
        : t('nothingOwed');
    }
    if (!share.due)
      return share.last_completed ? t('lastDone', { ago: words.ago(share.last_completed) }) : t('anyTime');
    const laterToday = dateOf(share.due) === board.today && timeOf(share.due);
    return laterToday ? withHourArticle(t('by', { time: words.clock(share.due) })) : words.due(share.due);
  }

  const taker = share.taken_by;
  const next = !taker && chore.next_turn !== share.member && isOpen(task) && chore.next_turn;
  return (
    <>
      {taker && (
        <span className="meta-name">
          <HeartHandshake />
          {taker === subject
            ? t('for', { own: String(share.member === me.id), name: member(share.member).name })
            : t('takenBy', { own: String(taker === me.id), name: member(taker).name })}
        </span>
      )}
      <span data-look={look}>
        {look === 'late' && <Clock />}
        {state()}
      </span>
      <NotSentYet share={share} />
      {chore.times > 1 && <span>{t('times', { done: share.times_done, times: chore.times })}</span>}
      {look !== 'done' && <StepCount chore={chore} share={share} />}
      {/* Who gets a taken share's points depends on when it is done. */}
      {points && !taker && <Points member={task.anyone ? undefined : share.member} amount={chore.points} />}
      {next && (
        <span>
          {next === me.id ? t('youNext') : t(share.member === me.id ? 'yourTurn' : 'next', { name: member(next).name })}
        </span>
      )}
    </>
  );
}
