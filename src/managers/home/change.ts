import { type HomeDraft, reviseHome } from '../../engines/home/draft.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

export function changeHome<Result>(work: UnitOfWork, rules: (draft: HomeDraft) => Result): Result {
  const { home, signals, result } = reviseHome(work.household, work.now, rules);
  work.change({ home });
  for (const signal of signals) work.emit(signal);
  return result;
}
