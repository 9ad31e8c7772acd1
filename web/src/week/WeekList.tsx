import { Clock, TreePalm } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { withHourArticle } from '../../../src/locales/es/grammar.ts';
import type { WeekRow, WeekView } from '../../../src/schema/week.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { wallClock, written } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';

type Props = WeekView['lists'][number] & { days: string[] };

/** One person's week. Its head is repeated on every page that it runs to. */
export function WeekList({ days, member: whose, away, rows }: Props): ReactNode {
  const t = useTranslations('week');
  const format = useFormatter();
  const { board, member } = useHousehold();
  const person = whose ? member(whose) : undefined;
  const isOff = (day: string): boolean => day < board.today || away.includes(day);
  return (
    <table className="card" data-colour={person?.colour}>
      <thead>
        <tr>
          <th scope="col">
            <span className="week-name">
              {person && <Face member={person} />}
              <span>{person?.name ?? t('anyone')}</span>
            </span>
          </th>
          {days.map((day) => (
            <th key={day} scope="col">
              {format.dateTime(wallClock(day), { weekday: 'short' })}
              <strong>{format.dateTime(wallClock(day), { day: 'numeric' })}</strong>
              {away.includes(day) && <TreePalm role="img" aria-label={t('away')} />}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.chore} row={row} days={days} isOff={isOff} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ row, days, isOff }: { row: WeekRow; days: string[]; isOff(day: string): boolean }): ReactNode {
  const t = useTranslations('week');
  const format = useFormatter();
  const words = useTimeWords();
  const household = useHousehold();
  const chore = household.chore(row.chore);
  if (!chore) return null;
  const clock = ({ day, time }: WeekRow['boxes'][number]): string =>
    day && time ? words.clock(written(day, time)) : '';
  const clocks = [...new Set(row.boxes.filter(({ late }) => !late).map(clock))];
  // A time that holds all week is said once, beside the name.
  const usual = clocks.length === 1 ? clocks[0] : '';
  const among = chore.anyone ? [] : row.among.map((id) => household.member(id).name);
  const notes = [
    usual && withHourArticle(t('by', { time: usual })),
    format.list(among, { type: 'disjunction' }),
  ].filter(Boolean);
  const lastDay = row.boxes[0]?.day;

  const boxes = (shown: WeekRow['boxes']): ReactNode =>
    shown.map((box, index) => (
      // Boxes are all alike, and never reordered.
      <span key={index} className="week-box">
        <span role="img" aria-label={t(box.late ? 'late' : 'box')}>
          {box.late && <Clock />}
        </span>
        {!usual && clock(box)}
      </span>
    ));
  return (
    <tr>
      <th scope="row">
        <span className="week-name">
          <ChoreTile chore={chore} />
          <span>
            {chore.name}
            {notes.length > 0 && <small>{notes.join(' · ')}</small>}
          </span>
        </span>
      </th>
      {row.any_day ? (
        <td colSpan={days.length}>
          <div className="week-boxes week-any">
            {boxes(row.boxes)}
            <small>{lastDay ? t('byDay', { day: wallClock(lastDay) }) : t('anyDay')}</small>
          </div>
        </td>
      ) : (
        days.map((day) => (
          <td key={day} data-off={isOff(day)}>
            <div className="week-boxes">{boxes(row.boxes.filter((box) => box.day === day))}</div>
          </td>
        ))
      )}
    </tr>
  );
}
