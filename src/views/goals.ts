import type { GoalsView } from '../schema/goal-views.ts';
import type { Reader } from './wording.ts';

export function goalViews(_reader: Reader): GoalsView {
  return { goals: [], ranks: [], awards: [] };
}
