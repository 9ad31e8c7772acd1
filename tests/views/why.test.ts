import { expect, it } from 'vitest';
import { DISHES, testServer } from '../support/server.ts';

const BOTH = { assignees: ['Ana', 'Ben'] };
const claim = (member = 'Ana') => ['chores/Dishes/claim', { member }];
const complete = (member = 'Ana') => ['chores/Dishes/complete', { member }];
const EVENING = '2027-03-01T19:00';

it.each([
  [{}, [], 'Ana has until 18:00 to do this.'],
  [{ due: '2027-03-04', repeat: null }, [], 'Ana has until the end of Thursday to do this.'],
  [{ due: null, repeat: null }, [], 'Ana can do this at any time.'],
  [{ claim_window_hours: 2 }, [], 'It is due by 18:00, and can be ticked off from 16:00.'],
  [{}, [claim()], 'Ana ticked this off, and it has been waiting to be checked since 08:00.'],
  [{}, [complete()], 'Ana has done this one. It stays done until the end of today, and then starts again.'],
  [{ repeat: null }, [complete()], 'Ana has done this one. It stays done until an approver starts it again.'],
  [{}, ['2027-03-02T09:00'], 'It was due by yesterday at 18:00, and has not been done. It stays here until it is.'],
  [
    { overdue: 'clear_and_mark_missed' },
    [EVENING],
    'It was due by 18:00, and has not been done. It counts as missed unless it is done before the end of today.',
  ],
  [{ overdue: 'never' }, [EVENING], 'It was due by 18:00, but this chore is never marked late.'],
  [{ overdue: 'never', late_claims: false }, [EVENING], 'It had to be done by 18:00, and cannot be done late.'],
  [{ assignees: ['Ben', 'Ana'], criteria: 'rotation' }, [], 'It is Ben’s turn, not Ana’s.'],
  [
    { assignees: ['Ben', 'Ana'], criteria: 'rotation' },
    [['members/Ben/pause']],
    'Ana has the turn while Ben is away. Ana has until 18:00 to do this.',
  ],
  [{ ...BOTH, criteria: 'shared_first' }, [complete('Ben')], 'Ben has done this one, so Ana does not need to.'],
  [
    { ...BOTH, criteria: 'shared' },
    [complete(), '2027-03-02T09:00'],
    'Ana has done this one. It starts again when everyone has done their part.',
  ],
  [
    {},
    [['members/Ana/pause', { until: '2027-03-02' }]],
    'Ana is away until the end of tomorrow, so nothing is owed for now.',
  ],
  [
    {},
    [claim(), ['chores/Dishes/disapprove', { member: 'Ana', note: 'Pans {too}' }]],
    'Ana has until 18:00 to do this. Pat said “not yet”: Pans {too}',
  ],
  [{}, [claim(), '2027-03-02T09:00'], 'Ana has until 18:00 to do this. An earlier one is still waiting to be checked.'],
  [
    { repeat: 'FREQ=DAILY;COUNT=1' },
    [complete(), '2027-03-02T09:00'],
    'This chore’s schedule has ended, so nothing more is owed.',
  ],
])('explains %j after %j', async (settings, steps, sentence) => {
  const server = await testServer();
  const { pat } = await server.household([{ ...DISHES, ...settings }]);
  for (const step of steps) await (typeof step === 'string' ? server.at(step) : pat.post(...step));
  expect(await pat.get('chores/Dishes/shares/Ana/why')).toEqual({ sentence });
});
