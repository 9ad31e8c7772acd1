import {
  type ChoreSettings,
  Criteria,
  Overdue,
  PendingClaim,
  Reset,
  RotationAdvance,
  RotationPick,
} from '../../src/schema/settings.ts';

export const CHOICES = {
  criteria: Criteria.options,
  rotation_advance: RotationAdvance.options,
  // A calendar rota is drawn with the other everyday settings, in everyday.test.ts.
  rotation_pick: RotationPick.exclude(['calendar']).options,
  reset: Reset.options,
  overdue: Overdue.options,
  pending_claim: PendingClaim.options,
  auto_approve: [false, true],
  late_claims: [true, false],
};

export type Combination = Pick<ChoreSettings, keyof typeof CHOICES> & { reset: Reset };

export const ALL_COMBINATIONS = Object.entries(CHOICES).reduce<object[]>(
  (partial, [setting, values]) => partial.flatMap((others) => values.map((value) => ({ ...others, [setting]: value }))),
  [{}],
) as Combination[];

/** Written from the rules' text and not with the engine's check, so that the two can be compared. */
export function isValid({ reset, overdue, late_claims }: Combination) {
  if (reset === 'upon_completion' || reset === 'manual') return late_claims && !overdue.startsWith('clear_');
  return late_claims || overdue !== 'blocking';
}

export const VALID_COMBINATIONS = ALL_COMBINATIONS.filter(isValid);
