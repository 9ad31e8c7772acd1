import type { Figures, StatisticsView } from '../../../src/schema/statistics.ts';

export type Part = StatisticsView['parts'][number];
export type ChoreFigures = StatisticsView['chores'][number];
type Work = Pick<Figures, 'approved' | 'on_time' | 'overdue' | 'missed'>;

export interface Outcomes {
  onTime: number;
  late: number;
  missed: number;
  /** Fell overdue in the period, and was neither done nor written off in it. */
  left: number;
  total: number;
}

export function outcomesOf({ approved, on_time, overdue, missed }: Work): Outcomes {
  const late = approved - on_time;
  const left = Math.max(0, overdue - late - missed);
  return { onTime: on_time, late, missed, left, total: approved + missed + left };
}

/** Added to every chore's turns, so that one slip in one turn does not outrank twenty in twenty-five. */
const BENEFIT_OF_THE_DOUBT = 3;

/** The chores that went wrong, those that do so most reliably first. */
export function troubled<Chore extends { figures: Work }>(chores: Chore[]): Chore[] {
  const rate = ({ figures }: Chore): number => {
    const { total, onTime } = outcomesOf(figures);
    return (total - onTime) / (total + BENEFIT_OF_THE_DOUBT);
  };
  return chores.filter((chore) => rate(chore) > 0).sort((a, b) => rate(b) - rate(a));
}

export function isBlank(figures: Figures): boolean {
  return outcomesOf(figures).total === 0 && !figures.points?.earned && !figures.points?.spent;
}

/** The next round number that an axis can end on. */
export function roundUp(value: number): number {
  if (value <= 0) return 0;
  const power = 10 ** Math.floor(Math.log10(value));
  const steps = power < 10 ? [1, 2, 3, 4, 5, 6, 8] : [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
  return (steps.find((step) => step * power >= value) ?? 10) * power;
}
