import type { HistoryKind } from '../../../src/schema/history-kinds.ts';
import type { HistoryFilter as AnyFilter } from '../../../src/schema/views.ts';
import { dayIn, idIn, pathOf } from '../shell/segments.ts';

export type HistoryFilter = Omit<AnyFilter, 'detail'>;

/** For each kind, whether it is part of points. */
const IS_ABOUT_POINTS: Record<HistoryKind, boolean> = {
  work: false,
  late: false,
  helping: false,
  away: false,
  points: true,
  goals: true,
  changes: false,
};

export function historyKinds(withPoints: boolean): HistoryKind[] {
  return (Object.keys(IS_ABOUT_POINTS) as HistoryKind[]).filter((kind) => withPoints || !IS_ABOUT_POINTS[kind]);
}

export function historyPath({ member, chore, kind, from, to }: HistoryFilter): string {
  return pathOf('/history', member, chore, kind, from, to);
}

export function historyFilter(
  params: Partial<Record<keyof HistoryFilter, string>>,
  withPoints: boolean,
): HistoryFilter {
  return {
    member: idIn(params.member),
    chore: idIn(params.chore),
    kind: historyKinds(withPoints).find((kind) => kind === params.kind),
    from: dayIn(params.from),
    to: dayIn(params.to),
  };
}
