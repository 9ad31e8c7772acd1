import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectNothingPaidTwice, liveOn, movedIn } from '../moved-in.ts';
import { read } from '../reading.ts';
import { expectNobodyBlamedOrPaid } from '../round-trip.ts';
import { anyGame } from './any-game.ts';

it('keeps every goal and balance whatever the game holds, and lives on without paying twice', async () => {
  const property = fc.asyncProperty(anyGame, async (payload) => {
    const moved = await movedIn(payload);
    const exported = await moved.admin.get('export');
    expectNobodyBlamedOrPaid(exported);
    const { content } = read(payload);
    const members = 'founding' in content ? content.founding.members : [];
    expect(exported.members.map(({ points }: { points: number }) => points)).toEqual(
      members.map(({ points }) => points),
    );
    const records = [payload.badges, payload.achievements, payload.challenges].flatMap(Object.keys);
    expect(exported.state.household.goals.list).toHaveLength(records.length);
    expect(read(exported).format).toBe('export');
    expectNothingPaidTwice(await liveOn(moved, 3));
    await moved.server.stop();
  });
  await fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
}, 120_000);
