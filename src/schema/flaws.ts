import { z } from 'zod';

/** Why a value was not accepted. Each reason has a sentence in the catalogue. */
export const FlawReason = z.enum([
  'missing',
  'unknown_key',
  'unknown_value',
  'wrong_type',
  'too_small',
  'not_above',
  'too_big',
  'too_long',
  'too_many',
  'empty',
  'malformed',
  'control_character',
  'too_precise',
  'bad_time',
  'bad_duration',
  'unknown_time_zone',
  'unknown_language',
  'bad_username',
  'short_password',
  'bad_pin',
  'parts_out_of_order',
  'name_taken',
  'listed_twice',
  'bad_rule',
  'rule_too_fine',
  'rule_exhausted',
  'needs_due',
  'both_repeats',
  'several_a_day_at_midnight',
  'several_a_day_needs_time',
  'reset_needs_repeat',
  'reset_with_repeat_after',
  'overdue_needs_end',
  'late_claims_needs_lapse',
  'zero_interval',
  'schedules_need_independent',
  'not_a_rotation',
  'repeat_keeps_due',
  'chore_goes_with_scope',
  'bad_entity',
  'bad_service',
  'bad_topic',
  'wrong_domain',
  'state_or_power',
  'running_and_finished',
  'distance_and_within',
  'below_setback',
  'bad_time_of_day',
  'bad_quiet_hours',
  'zero_amount',
  'unknown_currency',
  'bad_period',
  'bad_day',
  'bad_day_of_year',
  'not_with',
  'needs_setting',
  'not_for_metric',
  'needs_rank',
  'needs_end',
  'never_open',
  'more_days_than_window',
  'more_chores_than_chosen',
  'ends_before_start',
  'goal_circle',
  'bad_season',
  'never_home',
  'rota_too_old',
  'needs_multi',
  'follows_itself',
  'bad_assignees',
]);
export type FlawReason = z.infer<typeof FlawReason>;

export const Flaw = z.object({
  setting: z.string(),
  reason: FlawReason,
  value: z.string().optional(),
  /** The bound that was passed, the values that are allowed, or the type that was expected. */
  limit: z.string().optional(),
});
export type Flaw = z.infer<typeof Flaw>;

/** Names the reason that a schema's own check reports. */
export function because(reason: FlawReason): { error: FlawReason } {
  return { error: reason };
}

export type Parsed<T> = { ok: true; value: T } | { ok: false; flaw: Flaw; path: PropertyKey[] };

/** Parses input, and names its first flaw as a reason with facts rather than in zod's English. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): Parsed<T> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  // A misspelt key also leaves the right one missing; the misspelling is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) throw new Error('zod failed without an issue');
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return { ok: false, path, flaw: { setting: shorten(path.join('.')), value: quote(issue.input), ...reasonOf(issue) } };
}

function reasonOf(issue: z.core.$ZodIssue): Pick<Flaw, 'reason' | 'limit'> {
  const own = FlawReason.safeParse(issue.message);
  if (own.success) return { reason: own.data };
  if (issue.input === undefined) return { reason: 'missing' };
  switch (issue.code) {
    case 'unrecognized_keys':
      return { reason: 'unknown_key' };
    case 'invalid_value':
      return { reason: 'unknown_value', limit: issue.values.join(', ') };
    case 'invalid_type':
      return { reason: 'wrong_type', limit: issue.expected };
    case 'too_small':
      if (issue.origin === 'number' && !issue.inclusive) return { reason: 'not_above', limit: String(issue.minimum) };
      return { reason: issue.origin === 'number' ? 'too_small' : 'empty', limit: String(issue.minimum) };
    case 'too_big': {
      const reason = issue.origin === 'string' ? 'too_long' : issue.origin === 'array' ? 'too_many' : 'too_big';
      return { reason, limit: String(issue.maximum) };
    }
    default:
      return { reason: 'malformed' };
  }
}

function quote(input: unknown): string | undefined {
  return input === undefined || (typeof input === 'object' && input !== null) ? undefined : shorten(String(input));
}

function shorten(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}
