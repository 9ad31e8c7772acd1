import { LIMITS } from '../../../schema/basics.ts';
import { fromHundredths, toHundredths } from '../../points/amounts.ts';
import type { Scene } from './plan.ts';
import type { Request } from './request.ts';

/** More than this many of the household's largest one-tap amount may be a slip or a joke. */
const USUAL_TAPS = 10;

export interface Sum {
  /** Never negative. */
  points: number;
  sure: boolean;
}

/** The amount in a request, in the household's points. Undefined if it has none, or one that no ledger takes. */
export function sumOf({ household }: Scene, request: Request, paysCash = false): Sum | undefined {
  if (request.is('zero') || request.is('free')) return { points: 0, sure: true };
  if (!request.figure) return undefined;
  const { value, sign, unit } = request.figure;
  const points = fromHundredths(toHundredths(value * (unit?.worth ?? 1)));
  if (points > LIMITS.points) return undefined;
  const isClear = unit ? unit.kind === 'own' || (unit.kind === 'cash' && paysCash) : request.is('signed');
  const isUsual = paysCash || points <= USUAL_TAPS * Math.max(1, ...household.settings.quick_amounts);
  return {
    points,
    sure: isClear && isUsual && (!sign || (!request.is('minus') && (sign === 'plus' || request.is('signed')))),
  };
}
