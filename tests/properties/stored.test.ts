import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import type { Command } from '../../src/schema/commands.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { expectSoundBooks } from './books.ts';
import { anyPlan, type Plan, SEED } from './plans.ts';
import { Server } from './server.ts';

async function withServer<Result>(plan: Plan, act: (server: Server) => Promise<Result>) {
  const store = await openThrowaway();
  const server = await Server.found(store, plan);
  try {
    const result = await act(server);
    expect(server.published.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(server.log.lines).toEqual([]);
    return result;
  } finally {
    await server.stop();
    await store.close();
  }
}

function forAnyPlan(chores: number, numRuns: number, check: (plan: Plan) => Promise<void>) {
  return fc.assert(fc.asyncProperty(anyPlan(chores, 1), check), { seed: SEED, numRuns, endOnFailure: true });
}

/** Runs through the plan, and leaves each command to `handle`. */
function forEachCommand(plan: Plan, handle: (server: Server, command: Command, requestId: string) => Promise<void>) {
  return withServer(plan, async (server) => {
    for (const [burst, { at, wishes }] of plan.bursts.entries()) {
      await server.clock.advanceTo(at);
      for (const [index, wish] of wishes.entries()) {
        await handle(server, await server.commandFor(wish), `${burst}.${index}`);
      }
    }
    expectSoundBooks(await server.archive());
  });
}

function butForSettledAt(archive: Archive) {
  return { ...archive, household: { ...archive.household, settled_at: 0 } };
}

/** Messages alone wait for the server. */
function butForMessages(archive: Archive) {
  return { ...archive, messages: [], household: { ...archive.household, post: null } };
}

it('stores the same whether the server keeps running or is down between commands', async () => {
  let commitsSaved = 0;
  await forAnyPlan(8, 15, async (plan) => {
    const live = (passTime: (server: Server, until: number) => Promise<void>) =>
      withServer(plan, async (server) => {
        const answers = [];
        for (const { at, wishes } of [...plan.bursts, { at: plan.end, wishes: [] }]) {
          await passTime(server, at);
          for (const wish of wishes) answers.push(await server.send(await server.commandFor(wish)));
          // A read catches up in memory, so this also fails if the timer has overslept.
          expect((await server.archive()).household, 'the database holds what memory does').toEqual(
            await server.household(),
          );
        }
        return { answers, archive: await server.archive(), commits: server.published.length };
      });
    const running = await live((server, until) => server.clock.advanceTo(until));
    const restarted = await live((server, until) => server.beDownUntil(until));

    expect(restarted.answers).toEqual(running.answers);
    expect(butForMessages(restarted.archive)).toEqual(butForMessages(running.archive));
    expectSoundBooks(running.archive);
    commitsSaved += running.commits - restarted.commits;
  });
  expect(commitsSaved, 'the outages covered several instants').toBeGreaterThan(100);
});

it('changes nothing for a refused command', async () => {
  let refusals = 0;
  await forAnyPlan(5, 6, (plan) =>
    forEachCommand(plan, async (server, command, requestId) => {
      const before = butForSettledAt(await server.archive());
      const published = server.published.length;
      // With a request id the refusal itself is stored, which is the harder case.
      const answer = await server.send(command, refusals % 2 ? requestId : undefined);
      // The one refusal that history notes, so that a household can judge its limit.
      if (answer.ok || answer.refusal.code === 'takeover_limit') return;
      refusals += 1;
      expect(butForSettledAt(await server.archive())).toEqual(before);
      expect({ ...(await server.household()), settled_at: 0 }).toEqual(before.household);
      expect(server.published.slice(published).flatMap(({ history }) => history)).toEqual([]);
    }),
  );
  expect(refusals).toBeGreaterThan(50);
});

it('answers a repeated request without redoing it, at once and days later after a restart', async () => {
  const outcomes = new Set<boolean>();
  await forAnyPlan(6, 8, (plan) =>
    withServer(plan, async (server) => {
      const requests = [];
      for (const { at, wishes } of plan.bursts) {
        await server.clock.advanceTo(at);
        for (const wish of wishes) {
          const [command, id]: [Command, string] = [await server.commandFor(wish), `request ${requests.length}`];
          const published = server.published.length;
          const [answer, again] = await Promise.all([server.send(command, id), server.send(command, id)]);
          expect(again).toEqual(answer);
          expect(server.published).toHaveLength(published + 1);
          requests.push({ command, id, answer });
          outcomes.add(answer.ok);
        }
      }
      await server.beDownUntil(plan.end);
      const before = await server.archive();
      for (const { command, id, answer } of requests) expect(await server.send(command, id)).toEqual(answer);
      expect(await server.archive()).toEqual(before);
      expectSoundBooks(before);
    }),
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

it('leaves no trace of a command whose commit fails, and carries it out when it is sent again', async () => {
  let carriedOut = 0;
  await forAnyPlan(4, 5, (plan) =>
    forEachCommand(plan, async (server, command, requestId) => {
      const { db } = server.store;
      const before = await server.archive();
      const published = server.published.length;
      // The answer is the last row written, so all else is already in the transaction.
      await sql`create trigger fail before insert on requests begin select raise(abort, 'disk full'); end`.execute(db);
      await expect(server.send(command, requestId)).rejects.toThrow('disk full');
      await sql`drop trigger fail`.execute(db);

      expect(await server.archive()).toEqual(before);
      expect(await server.household()).toEqual(before.household);
      expect(server.published).toHaveLength(published);
      if ((await server.send(command, requestId)).ok) carriedOut += 1;
    }),
  );
  expect(carriedOut).toBeGreaterThan(50);
});
