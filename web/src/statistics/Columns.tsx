import { type PointerEvent, type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { wallClock } from '../time/calendar.ts';
import { Fold } from '../ui/Fold.tsx';
import { type Part, roundUp } from './outcomes.ts';
import { useFigureWords } from './useFigureWords.ts';
import './columns.css';

export interface Series {
  label: string;
  /** Each has a texture as well as a colour. */
  fill: 'done' | 'late' | 'missed' | 'earned' | 'spent';
  /** Hangs from the axis instead of standing on it. */
  below?: boolean;
  amount(part: Part): number;
  /** Where it is more than the sum of the parts: imported totals belong to no period. */
  total?: number;
}

interface Props {
  label: string;
  parts: Part[];
  series: Series[];
  figure(amount: number): string;
}

/** Stacked columns over time. The key gives the totals, or the column that is pointed at; the table gives all. */
export function Columns({ label, parts, series, figure }: Props): ReactNode {
  const t = useTranslations('statistics.chart');
  const words = useFigureWords();
  const { today } = useHousehold().board;
  const [pointedAt, setPointedAt] = useState<string>();
  const past = parts.filter(({ from }) => from <= today);
  const chosen = past.find(({ period }) => period === pointedAt);
  const sides = [series.filter(({ below }) => !below), series.filter(({ below }) => below)].map((stack) => ({
    stack,
    most: roundUp(
      Math.max(...parts.map((part) => stack.reduce((sum, { amount }) => sum + Math.max(0, amount(part)), 0))),
    ),
  }));
  const range = sides.reduce((sum, { most }) => sum + most, 0);

  function point({ clientX, currentTarget }: PointerEvent): void {
    const index = [...currentTarget.children].findIndex((column) => {
      const { left, right } = column.getBoundingClientRect();
      return left <= clientX && clientX <= right;
    });
    setPointedAt(parts[index]?.period);
  }

  return (
    <>
      <div className="padded chart">
        <p className="chart-when">{chosen ? words.part(chosen) : t('inAll')}</p>
        <ul className="chart-key">
          {series.map(({ label, fill, amount, total = parts.reduce((sum, part) => sum + amount(part), 0) }) => (
            <li key={fill}>
              <i data-fill={fill} />
              <strong>{figure(chosen ? amount(chosen) : total)}</strong> {label}
            </li>
          ))}
        </ul>
        <div className="chart-plot" hidden={range === 0} role="img" aria-label={t('described', { label })}>
          {sides.map(
            ({ stack, most }, side) =>
              most > 0 && (
                <div
                  key={stack[0]?.fill}
                  className="chart-side"
                  data-below={side > 0}
                  style={{ flexGrow: (most / range) * 100 }}
                >
                  <span className="chart-most">{figure(most)}</span>
                  {parts.map((part) => (
                    <div key={part.period} className="chart-column">
                      {stack.map(
                        ({ fill, amount }) =>
                          amount(part) > 0 && (
                            <i key={fill} data-fill={fill} style={{ height: `${(amount(part) / most) * 100}%` }} />
                          ),
                      )}
                    </div>
                  ))}
                </div>
              ),
          )}
          <div
            className="chart-axis"
            onPointerDown={point}
            onPointerMove={point}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(undefined)}
          >
            {parts.map((part, index) => (
              <span key={part.period} data-chosen={part === chosen}>
                <Tick part={part} index={index} count={parts.length} />
              </span>
            ))}
          </div>
        </div>
      </div>
      <Fold label={t('table')}>
        <table className="chart-table" aria-label={label}>
          <thead>
            <tr>
              <th scope="col">{t('when')}</th>
              {series.map(({ fill, label }) => (
                <th key={fill} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {past.map((part) => (
              <tr key={part.period}>
                <th scope="row">{words.part(part)}</th>
                {series.map(({ fill, amount }) => (
                  <td key={fill}>{figure(amount(part))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </>
  );
}

const WEEK = 7;

function Tick({ part: { span, from }, index, count }: { part: Part; index: number; count: number }): ReactNode {
  const format = useFormatter();
  const date = wallClock(from);
  if (span === 'month') return format.dateTime(date, { month: 'narrow' });
  if (span === 'day' && count <= WEEK) return format.dateTime(date, { weekday: 'short' });
  if (span === 'day') return index % WEEK === 0 && format.dateTime(date, { day: 'numeric' });
  return index % Math.ceil(count / WEEK) === 0 && format.dateTime(date, { year: 'numeric' });
}
