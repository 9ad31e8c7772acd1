import { describe, expect, it } from 'vitest';
import { imported, refusal } from '../reading.ts';
import { at, choreOps, firstChore, oneChore, stamp } from './fixtures.ts';

const payload = choreOps({});

describe('containers', () => {
  const diagnostics = { home_assistant: { timezone: 'America/New_York' }, custom_components: {}, data: payload };

  it.each([
    ['a storage file', { version: 1, minor_version: 1, key: 'choreops_data', data: payload }],
    ['a backup', { version: 1, key: 'choreops_data', data: payload, config_entry_settings: { points_label: 'Stars' } }],
    ['diagnostics', diagnostics],
    ['diagnostics around a storage file', { ...diagnostics, data: { version: 1, data: payload } }],
    ['a bare payload', payload],
  ])('reads %s', (_name, file) => {
    const { format, members, chores } = imported(file);
    expect(format).toBe('choreops');
    expect(members.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Pat']);
    expect(chores).toMatchObject([{ name: 'Bins', assignees: ['Ana'], points: 5, criteria: 'independent' }]);
  });

  it('takes the time zone from diagnostics, unless another is asked for', () => {
    expect(imported(diagnostics, { timeZone: undefined }).settings.time_zone).toBe('America/New_York');
    expect(imported(diagnostics).settings.time_zone).toBe('Europe/Berlin');
    expect(imported(diagnostics).notes[0]).toContain('America/New_York');
    expect(refusal({ data: payload }, { timeZone: undefined })).toContain('--time-zone');
  });

  it('names the household as the family named its entry', () => {
    expect(imported({ data: payload, source_entry_title: 'The Lees' }).settings.name).toBe('The Lees');
    expect(imported({ data: payload, source_entry_title: 'ChoreOps' }).settings.name).toBe('Our home');
    expect(imported({ data: payload }).settings.name).toBe('Our home');
  });

  it.each([
    [{ ...diagnostics, data: { assignee_id: 'ana', assignee_data: {} } }, /one person’s device/],
    [{ ...diagnostics, data: { kid_id: 'ana', kid_data: {} } }, /one person’s device/],
    [{ metadata: {}, badges_data: {}, achievements_data: {} }, /only badges and achievements/],
    [{ data: { kids: {}, parents: {}, chores: {} } }, /no people/],
    [{ version: 1, key: 'core.config', data: { latitude: 0 } }, /not a household file/],
  ])('refuses what is not a whole household (%#)', (file, sentence) => {
    expect(refusal(file)).toMatch(sentence);
  });
});

describe('generations', () => {
  const parents = { p: { name: 'Pat' } };
  const daily = { name: 'Bins', recurring_frequency: 'daily' };

  it('reads 0.3: lists for states, one due date for all, and a claim that is listed twice', () => {
    const { chore, shares } = firstChore({
      kids: {
        a: { name: 'Ana', claimed_chores: ['c'] },
        b: { name: 'Ben', approved_chores: ['c'], chore_streaks: { c: { last_date: '2027-03-10' } } },
      },
      parents,
      chores: {
        c: {
          ...daily,
          assigned_to: null,
          assigned_kids: ['a', 'b'],
          shared_chore: false,
          allow_multiple_claims_per_day: true,
          due_date: stamp('10T18:00'),
          last_completed: stamp('10T07:00'),
        },
      },
      pending_chore_approvals: [{ kid_id: 'a', chore_id: 'c', timestamp: stamp('10T09:00') }],
    });
    expect(chore).toEqual({
      name: 'Bins',
      assignees: ['Ana', 'Ben'],
      points: 5,
      criteria: 'independent',
      due: '2027-03-10T18:00',
      repeat: 'FREQ=DAILY',
      reset: 'at_midnight_multi',
      overdue: 'blocking',
      pending_claim: 'carry',
      auto_approve: false,
    });
    expect(shares).toEqual([
      { member: 'Ana', waiting: [{ made_at: at('10T09:00'), current: true }] },
      { member: 'Ben', done_at: at('10T07:00'), last_completed: at('10T07:00') },
    ]);
  });

  it('reads 0.4: chore_data beside the lists, and its copy of the due date is not trusted', () => {
    const data = { state: 'claimed', last_claimed: stamp('10T09:00'), due_date: stamp('01T06:00') };
    const file = {
      migration_performed: true,
      kids: { a: { name: 'Ana', claimed_chores: ['c'], chore_data: { c: data } } },
      parents,
      chores: { c: { ...daily, assigned_kids: ['a'], due_date: stamp('10T18:00') } },
    };
    expect(imported(file).format).toBe('kidschores');
    expect(firstChore(file)).toMatchObject({
      chore: { due: '2027-03-10T18:00' },
      shares: [{ waiting: [{ made_at: at('10T09:00'), current: true }] }],
    });
  });

  it('reads schema 42: new fields win over old ones, and completed_by_other earns nothing', () => {
    const approval = { last_approved: stamp('10T08:00'), pending_claim_count: 0 };
    const { chore, shares } = firstChore({
      meta: { schema_version: 42 },
      kids: {
        a: {
          name: 'Ana',
          completed_by_other_chores: ['c'],
          chore_data: { c: { ...approval, state: 'completed_by_other' } },
        },
        b: { name: 'Ben', chore_data: { c: { ...approval, state: 'approved' } } },
      },
      parents,
      chores: {
        c: {
          name: 'Bins',
          assigned_kids: ['a', 'b'],
          shared_chore: true,
          completion_criteria: 'shared_first',
          allow_multiple_claims_per_day: true,
          approval_reset_type: 'at_midnight_once',
          approval_period_start: stamp('10T00:00'),
        },
      },
    });
    expect(chore).toMatchObject({ criteria: 'shared_first', reset: 'at_midnight_once' });
    expect(shares.map(({ member, done_at }) => [member, done_at])).toEqual([
      ['Ana', undefined],
      ['Ben', at('10T08:00')],
    ]);
  });

  it.each([
    ['kids', 'parents', 'assigned_kids', 'per_kid', 'rotation_current_kid_id'],
    ['assignees', 'approvers', 'assigned_assignees', 'per_assignee', 'rotation_current_assignee_id'],
  ])('reads the spelling with %s', (kids, adults, assigned, per, turn) => {
    const { members, chores, openings } = imported({
      [kids]: { a: { name: 'Ana' }, b: { name: 'Ben' } },
      [adults]: parents,
      chores: {
        c: {
          ...daily,
          [assigned]: ['a'],
          [`${per}_due_dates`]: { a: stamp('11T07:30') },
          [`${per}_applicable_days`]: { a: [3, 0] },
        },
        d: { name: 'Dishes', [assigned]: ['b', 'a'], completion_criteria: 'rotation_simple', [turn]: 'a' },
      },
    });
    expect(members.map(({ admin }) => admin)).toEqual([undefined, undefined, true]);
    expect(chores).toMatchObject([
      { due: '2027-03-11T07:30', repeat: 'FREQ=WEEKLY;BYDAY=MO,TH' },
      { assignees: ['Ben', 'Ana'] },
    ]);
    expect(openings?.[1]?.turn).toBe('Ana');
  });
});

describe('people', () => {
  it('leaves points off for whoever had them off, approver or not', () => {
    const users = {
      a: { name: 'Ana', enable_gamification: false },
      b: { name: 'Ben', enable_gamification: true },
      d: { name: 'Di', can_approve: true, enable_gamification: false },
    };
    const { members } = imported({ users, chores: {} });
    expect(members.map(({ uses_points }) => uses_points)).toEqual([false, undefined, false]);
  });

  it('keeps roles, balances and pauses', () => {
    const users = {
      a: { name: 'Ana', points: -3.456, chores_paused: true, chores_paused_until: stamp('15T00:00') },
      b: { name: 'Ben', points: '12.5', chores_paused: true, chores_paused_until: null },
      c: { name: 'Cy', points: 0.1 + 0.2, chores_paused: true, chores_paused_until: stamp('09T00:00') },
      d: { name: 'Di', can_approve: true, chores_paused: false, chores_paused_until: stamp('15T00:00') },
      e: { name: 'Ed', can_manage: true },
    };
    expect(imported({ users, chores: {} }).members).toEqual([
      { name: 'Ana', points: -3.46, paused: '2027-03-15T00:00' },
      { name: 'Ben', points: 12.5, paused: true },
      { name: 'Cy', points: 0.3 },
      { name: 'Di', points: 0, approver: true },
      { name: 'Ed', points: 0, approver: true, admin: true },
    ]);
  });

  it.each([
    ['a shadow kid', { is_shadow_kid: true, linked_parent_id: 'p' }, {}],
    ['a linked kid', {}, { allow_chore_assignment: true, linked_shadow_kid_id: 'k' }],
    ['a kid on the same account', { ha_user_id: 'x' }, { ha_user_id: 'x', name: 'Dad' }],
  ])('merges a parent with %s', (_name, kid, parent) => {
    const { members, chores, notes } = imported({
      kids: { k: { name: 'Pat', points: 7, ...kid } },
      parents: { p: { name: 'Pat', ...parent } },
      chores: { c: { name: 'Bins', assigned_kids: ['k', 'p'] } },
    });
    expect(members).toEqual([{ name: 'Pat', points: 7, approver: true, admin: true }]);
    expect(chores[0]?.assignees).toEqual(['Pat']);
    expect(notes[0]).toMatch(/^Entered twice.*: Pat/);
  });

  it('does not make a kid an admin because the whole family shares an account', () => {
    const kids = { a: { name: 'Ana', ha_user_id: 'x' }, b: { name: 'Ben', ha_user_id: 'x' } };
    const { members } = imported({ kids, parents: { p: { name: 'Pat', ha_user_id: 'x' } }, chores: {} });
    expect(members.filter(({ admin }) => admin).map(({ name }) => name)).toEqual(['Pat']);
  });

  it('numbers names that are used twice, and names what has none', () => {
    const { members, chores, notes } = imported({
      kids: { a: { name: 'Sam' }, b: { name: 'Sam (2)' }, c: { name: ' \n' } },
      parents: { p: { name: 'SAM', ha_user_id: '' } },
      chores: { c: { name: 'Bins' }, d: { name: 'Bins\n', assigned_kids: ['p'] } },
    });
    expect(members.map(({ name }) => name)).toEqual(['Sam', 'Sam (2)', 'Unnamed member', 'SAM (3)']);
    expect(chores).toMatchObject([{ name: 'Bins' }, { name: 'Bins (2)', assignees: ['SAM (3)'] }]);
    expect(notes[0]).toBe('Numbered, because the name was already in use: SAM (3), Bins (2).');
  });

  it('adds an admin where there is no adult, and promotes an approver where there is one', () => {
    const alone = imported({ kids: { a: { name: 'Ana' } }, chores: {} });
    expect(alone.members).toEqual([
      { name: 'Ana', points: 0 },
      { name: 'Admin', points: 0, approver: true, admin: true },
    ]);
    expect(alone.notes[0]).toContain('“Admin” was added');
    const users = { a: { name: 'Ana' }, p: { name: 'Pat', can_approve: true } };
    expect(imported({ users, chores: {} }).members.map(({ admin }) => admin)).toEqual([undefined, true]);
  });
});

describe('the report', () => {
  it('says whose multiplier no rank accounts for', () => {
    const { notes } = imported({
      kids: { a: { name: 'Ana', points_multiplier: 1.5 } },
      parents: { p: {} },
      chores: {},
    });
    expect(notes[0]).toMatch(/highest rank held, and so has changed for: Ana\.$/);
  });

  it('names each value that it could not read, and uses the default', () => {
    const { chore, report } = oneChore({
      completion_criteria: 'lottery',
      default_points: -4,
      due_date: '2027-02-30T10:00:00+00:00',
      assigned_user_ids: ['ana', 'gone'],
    });
    expect(chore).toMatchObject({ criteria: 'independent', points: 5, assignees: ['Ana'] });
    expect(report).toContain('“completion_criteria” was ignored where Pitchin could not read it ("lottery"): Bins.');
    expect(report).toMatch(/“default_points”.*-4/);
    expect(report).toMatch(/“due_date”.*2027-02-30/);
    expect(report).toContain('no longer in the file was taken off: Bins.');
  });

  it('says so when a waiting claim has lost its chore or its claimant', () => {
    const { report } = firstChore({
      ...choreOps({}),
      pending_chore_approvals: [
        { kid_id: 'ana', chore_id: 'deleted' },
        { kid_id: 'deleted', chore_id: 'c' },
      ],
    });
    expect(report).toMatch(/on a deleted chore was left out for: Ana\./);
    expect(report).toMatch(/no longer in the file was left out of: Bins\./);
  });
});
