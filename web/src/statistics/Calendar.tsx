import type { CSSProperties, ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { StatisticsView } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';
import { historyPath } from '../history/path.ts';
import { addDays, daysOf, WEEKDAYS, wallClock, weekdayOf } from '../time/calendar.ts';
import { useWeekdays } from '../time/useWeekdays.ts';
import { todaysTasks } from '../today/tasks.ts';
import { Unloaded } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { outcomesOf, type Part } from './outcomes.ts';
import { type Scope, statisticsPath } from './path.ts';
import { Streaks } from './Streaks.tsx';
import { useFigureWords } from './useFigureWords.ts';
import { useStatistics } from './useStatistics.ts';
import './calendar.css';

type Mark = 'all' | 'some' | 'none' | 'free';

interface Day extends Part {
  done: number;
  total: number;
  mark: Mark;
}

/** What is still to do today is in no figure yet, and without it one early chore would fill the day. */
function useDays({ member, chore }: Scope, parts: Part[]): Day[] {
  const { board, me } = useHousehold();
  const unfinished = todaysTasks(board, member ?? me.id).filter(
    (task) => task.look !== 'done' && task.doer === (member ?? task.doer) && task.chore.id === (chore ?? task.chore.id),
  ).length;
  return parts.map((part) => {
    const { approved: done, missed } = part.figures;
    const isToday = part.from === board.today;
    const total = isToday ? done + missed + unfinished : outcomesOf(part.figures).total;
    if (done === 0) return { ...part, done, total, mark: total === 0 || isToday ? 'free' : 'none' };
    return { ...part, done, total, mark: done === total ? 'all' : 'some' };
  });
}

/** A ring for each day, which closes as its chores are done. Full days in a row join up. */
export function Calendar({ scope, view }: { scope: Scope; view: StatisticsView }): ReactNode {
  const t = useTranslations('statistics.calendar');
  const isLong = view.span === 'year' || view.span === 'all';
  return (
    <Section title={t(view.figures.streaks ? 'streaks' : 'plain')}>
      <div className="card padded stack">
        <Streaks view={view} />
        {isLong ? <Year scope={scope} date={view.to} /> : <Days scope={scope} parts={view.parts} />}
        <ul className="calendar-key" aria-hidden>
          {(['all', 'some', 'none'] as const).map((mark) => (
            <li key={mark}>
              <i className="day" data-mark={mark} />
              {t(`marks.${mark}`)}
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}

function Days({ scope, parts }: { scope: Scope; parts: Part[] }): ReactNode {
  const { member, chore } = scope;
  const days = useDays(scope, parts);
  const t = useTranslations('statistics.calendar');
  const format = useFormatter();
  const words = useFigureWords();
  const { today } = useHousehold().board;
  const weekdays = useWeekdays();
  const monday = daysOf('week', today).from;

  function say(day: Day): string {
    const { done, total, figures } = day;
    return t('day', { day: words.part(day), done, total, streak: figures.streaks?.streak ?? 0 });
  }

  return (
    <div className="calendar-month">
      <div className="calendar" aria-hidden>
        {weekdays.map((weekday) => (
          <span key={weekday} className="hint">
            {format.dateTime(wallClock(addDays(monday, WEEKDAYS.indexOf(weekday))), { weekday: 'short' })}
          </span>
        ))}
      </div>
      <Grid days={days}>
        {(day, look) => {
          const number = format.dateTime(wallClock(day.from), { day: 'numeric' });
          if (day.from > today)
            return (
              <span {...look} aria-hidden>
                {number}
              </span>
            );
          return (
            <Link
              {...look}
              href={historyPath({ member, chore, from: day.from, to: day.from })}
              title={say(day)}
              aria-label={say(day)}
              aria-current={day.from === today ? 'date' : undefined}
              onClick={() => window.scrollTo(0, 0)}
            >
              {number}
            </Link>
          );
        }}
      </Grid>
    </div>
  );
}

function Year({ scope, date }: { scope: Scope; date: string }): ReactNode {
  const t = useTranslations('statistics.calendar');
  const format = useFormatter();
  const words = useFigureWords();
  const query = useStatistics({ ...scope, span: 'year', date, by: 'day' });
  const parts = useDays(scope, query.data?.parts ?? []);
  if (!query.data) return <Unloaded query={query} />;

  const months = parts
    .filter(({ from }) => from.endsWith('-01'))
    .map(({ from }) => ({ from, days: parts.filter((day) => day.from.startsWith(from.slice(0, 7))) }))
    .filter(({ days }) => days.some((day) => day.mark !== 'free'));
  return (
    <div className="calendar-year">
      {months.map(({ from, days }) => (
        <Link
          key={from}
          href={statisticsPath({ ...scope, span: 'month', date: from })}
          aria-label={t('month', {
            month: words.part({ span: 'month', from }),
            full: days.filter((day) => day.mark === 'all').length,
            days: days.filter((day) => day.mark !== 'free').length,
          })}
          onClick={() => window.scrollTo(0, 0)}
        >
          <span className="hint">
            {format.dateTime(wallClock(from), { month: 'long', year: scope.span === 'all' ? 'numeric' : undefined })}
          </span>
          <Grid days={days}>{(_, look) => <i {...look} />}</Grid>
        </Link>
      ))}
    </div>
  );
}

interface Look {
  className: string;
  style: CSSProperties;
  'data-mark': Mark;
}

function Grid({ days, children }: { days: Day[]; children(day: Day, look: Look): ReactNode }): ReactNode {
  const { today } = useHousehold().board;
  const weekdays = useWeekdays();
  return (
    <ol className="calendar">
      {days.map((day, index) => {
        const { mark, done, total } = day;
        return (
          <li
            key={day.period}
            data-full={mark === 'all'}
            data-ahead={day.from > today}
            data-last={weekdayOf(day.from) === weekdays.at(-1)}
            style={index === 0 ? { gridColumnStart: weekdays.indexOf(weekdayOf(day.from)) + 1 } : undefined}
          >
            {children(day, {
              className: 'day',
              'data-mark': mark,
              style: { '--part': done / (total || 1) } as CSSProperties,
            })}
          </li>
        );
      })}
    </ol>
  );
}
