import { expect } from 'vitest';
import { resetOf } from '../../src/engines/chores/schedule.ts';
import { newSession } from '../../src/managers/accounts/sessions.ts';
import { prepareImport } from '../../src/managers/transfer.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import type { BoardView } from '../../src/schema/views.ts';
import { testServer } from '../support/server.ts';
import { NOW, read, ZONE } from './reading.ts';

/** The imported household on a server, at the moment of its import, with its admin signed in. */
export async function movedIn(file: unknown, now = NOW, timeZone = ZONE) {
  const clock = new SimulatedClock(now);
  const server = await testServer({ clock });
  const { households } = server;
  const prepared = await prepareImport(households, read(file, { now, timeZone }).content);
  if (!prepared.ok) throw new Error(JSON.stringify(prepared));
  await households.create(prepared.work);
  const { id, members } = prepared.work.household;
  const { secret, credential } = newSession(households, id, members.find(({ role }) => role === 'admin')?.id ?? '');
  await households.writeAccess([{ write: 'add_credential', credential }]);
  const nameOf = (member: string) => members.find((other) => other.id === member)?.name;
  return { server, clock, admin: server.client({ Cookie: `pitchin_session=${secret}` }, id), nameOf };
}

/**
 * Everyone does what they can, with a day off now and then, and all of it is approved. Returns the export's state.
 * Claims wait for their approval on every fourth day. On the others one command does both, which halves the cost.
 */
export async function liveOn({ admin, clock }: Awaited<ReturnType<typeof movedIn>>, days: number): Promise<Archive> {
  for (let day = 0; day < days; day += 1) {
    const command = day % 4 === 0 ? 'claim' : 'complete';
    const board: BoardView = await admin.get('board');
    for (const [index, { id, shares }] of board.chores.entries()) {
      if ((day + index) % 3 === 2) continue;
      const share = shares.filter(({ can_claim, today }) => can_claim && today);
      for (const { member } of share)
        expect([200, 409]).toContain((await admin.post(`chores/${id}/${command}`, { member })).status);
    }
    for (const { chore, member } of ((await admin.get('board')) as BoardView).claims) {
      expect((await admin.post(`chores/${chore}/approve`, { member })).status).toBe(200);
    }
    await clock.advanceTo(clock.now() + 86_400_000);
  }
  return (await admin.get('export')).state;
}

export function expectNothingPaidTwice({ household, history, ledger }: Archive): void {
  const signals = history.map(({ signal }) => signal);
  const repeated = (keys: string[]) => keys.filter((key, index) => keys.indexOf(key) !== index);
  const claims = signals.flatMap((signal) => (signal.type === 'claim_approved' ? [signal.claim] : []));
  expect(repeated(claims)).toEqual([]);
  const once = household.chores.filter(({ settings }) => !resetOf(settings).endsWith('_multi')).map(({ id }) => id);
  const shares = signals.flatMap((signal) =>
    signal.type === 'claim_approved' && signal.round !== null && once.includes(signal.chore)
      ? [`${signal.chore} ${signal.round} ${signal.owner}`]
      : [],
  );
  expect(repeated(shares)).toEqual([]);
  const wins = signals.flatMap((signal) => (signal.type === 'goal_won' && !signal.renewal ? [signal] : []));
  expect(repeated(wins.map(({ goal, member, window }) => `${goal} ${member} ${window.from} ${window.until}`))).toEqual(
    [],
  );
  expect(signals.filter(({ type }) => type === 'goal_taken_back')).toEqual([]);
  for (const { id, points } of household.members) {
    const rows = ledger.filter(({ member }) => member === id);
    expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(points, 2);
  }
}
