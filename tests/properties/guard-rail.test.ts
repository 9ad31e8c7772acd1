import { expect, it, vi } from 'vitest';
import type { Draft } from '../../src/engines/chores/draft.ts';
import type { Occasion } from '../../src/engines/settle/occasion.ts';
import { startCore } from '../../src/runtime/core.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { HOME, Server } from './server.ts';

const fault = vi.hoisted(() => ({ planted: false }));

// The fault: shares are marked overdue in step 1, just before their round closes.
vi.mock('../../src/engines/settle/pauses.ts', async (original) => {
  const real = await original<typeof import('../../src/engines/settle/pauses.ts')>();
  const { markOverdue } = await import('../../src/engines/settle/lateness.ts');
  return {
    ...real,
    applyPauses(draft: Draft, occasion: Occasion) {
      real.applyPauses(draft, occasion);
      if (fault.planted) markOverdue(draft);
    },
  };
});

async function closeAtDueTime(planted: boolean) {
  fault.planted = planted;
  const store = await openThrowaway();
  const server = await Server.found(store, {
    start: Date.parse('2027-03-01T08:00Z'),
    founding: {
      settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'UTC' },
      members: [{ name: 'Ana' }],
      chores: [
        {
          name: 'Dishes',
          assignees: ['Ana'],
          due: '2027-03-01T18:00',
          repeat: 'FREQ=DAILY',
          reset: 'at_due_date_once',
          overdue: 'clear_and_mark_missed',
        },
      ],
    },
  });
  await server.stop();
  const core = await startCore(store, server.clock, server.log);
  await server.clock.advanceTo(Date.parse('2027-03-01T19:00Z'));
  await core.stop();
  const { members, chores } = (await server.archive()).household;
  await store.close();
  return { lines: server.log.lines, member: members[0], chore: chores[0] };
}

it('logs no warning when a round closes at its due time', async () => {
  const { lines, member } = await closeAtDueTime(false);
  expect(member?.missed).toBe(1);
  expect(lines).toEqual([]);
});

it("logs a warning when a fault changes a share's stored state twice in one pass", async () => {
  const { lines, member, chore } = await closeAtDueTime(true);
  const facts = { household: HOME, chore: chore?.id, member: member?.id, at: '2027-03-01T18:00:00.000Z' };
  expect(lines).toEqual([{ key: 'log.guard_rail', facts: { ...facts, states: 'pending → overdue → pending' } }]);
});
