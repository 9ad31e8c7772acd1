import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { choreFlaw } from '../../../src/engines/chores/validity.ts';
import { CHORE_DEFAULTS } from '../../../src/schema/defaults.ts';
import { parse } from '../../../src/schema/flaws.ts';
import { HouseholdFile } from '../../../src/schema/household-file.ts';
import { type Imported, imported, NOW, ZONE } from '../reading.ts';
import { expectNobodyBlamedOrPaid, expectRoundTrip, importAndExport, waitingClaims } from '../round-trip.ts';
import { anyChore, anyFile } from './arbitrary.ts';

function expectValid({ members, chores }: Imported): void {
  expect(parse(HouseholdFile, { members, chores })).toMatchObject({ ok: true });
  for (const chore of chores) expect(choreFlaw({ ...CHORE_DEFAULTS, ...chore }, ZONE, NOW)).toBeUndefined();
}

describe('whatever a file holds', () => {
  it('every chore is valid, and every waiting claim is kept', () => {
    const property = fc.property(anyFile(1), ({ payload, waiting }) => {
      const household = imported(payload);
      expectValid(household);
      expect(household.openings?.[0]?.shares.flatMap((share) => share.waiting ?? [])).toHaveLength(waiting);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it.each([1, 2, 3, 4])('the stored household has no miss, no payment and no lost claim (seed %i)', async (seed) => {
    for (const { payload, waiting } of fc.sample(anyFile(200), { seed, numRuns: 1 })) {
      const exported = await importAndExport(payload, NOW, ZONE);
      expectNobodyBlamedOrPaid(exported);
      expect(waitingClaims(exported)).toBe(waiting);
      // A round that closed by the clock in the instant of the import would reopen work that was just done.
      const { household, history } = exported.state;
      const closed = history.flatMap(({ signal }) => (signal.type === 'round_closed' ? [signal.chore] : []));
      const resets = household.chores.filter(({ id }) => closed.includes(id)).map(({ settings }) => settings.reset);
      expect(resets.filter((reset) => reset !== 'upon_completion')).toEqual([]);
      await expectRoundTrip(exported, NOW);
    }
  });

  it('nonsense in any field gives a valid household', () => {
    const keys = fc.constantFrom(
      ...`name description icon default_points assigned_user_ids completion_criteria recurring_frequency custom_interval
      custom_interval_unit due_date applicable_days daily_multi_times per_assignee_due_dates per_kid_applicable_days
      approval_reset_type overdue_handling_type chore_due_window_offset chore_due_reminder_offset auto_approve points
      rotation_current_assignee_id state pending_claim_count last_claimed last_approved approval_period_start chore_data
      claimed_chores chores_paused chores_paused_until can_approve ha_user_id reward_data chore_streaks`.split(/\s+/),
    );
    const nonsense = fc.dictionary(keys, fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 })));
    const property = fc.property(anyChore, nonsense, nonsense, nonsense, (chore, inChore, inPerson, inState) => {
      const users = { ana: { name: 'Ana', chore_data: { c: inState }, ...inPerson }, ben: { name: 'Ben' } };
      expectValid(
        imported({ users, chores: { c: { ...chore, ...inChore } }, pending_chore_approvals: [inState, null] }),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
