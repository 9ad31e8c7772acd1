// Lives through a plan in memory, by the server's own pipeline, and spends each stretch of time in two ways.
import { dequal } from 'dequal/lite';
import { expect } from 'vitest';
import { revokeClaim } from '../../src/engines/chores/revoke.ts';
import { lapseTimes } from '../../src/engines/home/calls.ts';
import { findChore, findMemberEver } from '../../src/engines/household/lookup.ts';
import { reversalSignal, reverseRefusal } from '../../src/engines/points/ledger.ts';
import type { Settling } from '../../src/engines/settle/settle.ts';
import { MINUTE } from '../../src/engines/time/zone.ts';
import { found } from '../../src/managers/work/founding.ts';
import { Households } from '../../src/managers/work/households.ts';
import { catchUp, conclude, decide, mendGoals, settleNow } from '../../src/managers/work/pipeline.ts';
import type { UnitOfWork } from '../../src/managers/work/unit-of-work.ts';
import type { Command } from '../../src/schema/commands.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import type { Chore, Claim, Household } from '../../src/schema/records.ts';
import type { Answer } from '../../src/schema/refusals.ts';
import type { Store } from '../../src/store/tables.ts';
import type { Plan } from './plans.ts';
import { APPROVER, commandFor, countedIds } from './wishes.ts';

export interface Rehearsal {
  archive: Archive;
  /** The type of each command that passed, and the code of each refusal. */
  answers: string[];
}

/** Which chores are settled at a minute though their wake time has not come. */
export type Probe = (household: Household, at: number) => (chore: Chore) => boolean;

/** `settlesAt` picks the minutes at which the household that keeps running settles. */
export async function rehearse(
  plan: Plan,
  store: Store,
  settlesAt: (at: number) => boolean,
  probe: Probe = () => () => true,
): Promise<Rehearsal> {
  const households = new Households({ store, now: () => plan.start, newId: countedIds() });
  const founded = await found(households, plan.founding);
  if (!founded.ok) throw new Error(`The plan was refused: ${JSON.stringify(founded)}`);

  const archive: Archive = {
    household: founded.work.household,
    past_claims: [],
    history: [],
    ledger: [],
    messages: [],
  };
  const retired = new Map<string, Claim>();
  const answers: string[] = [];
  const allClaims = () => {
    const live = archive.household.chores.flatMap(({ claims }) => claims);
    for (const { id } of live) retired.delete(id);
    return [...live, ...retired.values()];
  };
  const keep = (work: UnitOfWork) => {
    if (work.warnings.length > 0) expect(work.warnings, 'guard-rail warnings').toEqual([]);
    for (const { signal } of work.history) {
      if (signal.type !== 'claim_cleared') continue;
      expect(findChore(work.household, signal.chore)?.settings.pending_claim, 'a claim was thrown away').toBe('clear');
    }
    archive.household = work.household;
    archive.history.push(...work.history);
    archive.ledger.push(...work.ledger);
    for (const claim of work.retired) retired.set(claim.id, claim);
  };
  const expectSettled = (now: number, settling: Settling) => {
    const again = households.begin(archive.household, now);
    settleNow(again, settling);
    expectSame(again, households.begin(archive.household, now), 'settling twice');
  };

  const passTime = (from: number, to: number) => {
    const running = households.begin(archive.household, from);
    for (let at = from + MINUTE; at <= to; at += MINUTE) {
      // A call is given up minutes after it was asked for, so between the times of a plan.
      if (!settlesAt(at) && !lapseTimes(running.household.home).includes(at)) continue;
      running.now = at;
      // Whatever their wake times say: a wake time that is missing or late is the fault to be found.
      settleNow(running, { by: 'time', touches: probe(running.household, at) });
    }
    const restarted = households.begin(archive.household, to);
    catchUp(restarted);
    expectSame(restarted, running, `downtime until ${new Date(to).toISOString()}`);
    keep(restarted);
    if (to > from) expectSettled(to, { by: 'time', touches: () => true });
  };

  const send = async (command: Command, now: number) => {
    const { household } = archive;
    const work = households.begin(household, now);
    const actor = { household: household.id, member: APPROVER, scope: 'full', chore: null } as const;
    const inMemory: Partial<Record<Command['type'], () => Answer<unknown>>> = {
      revoke: () => revoke(work, command, allClaims()),
      reverse: () => reverse(work, command, archive),
    };
    const answer =
      inMemory[command.type]?.() ?? (await withPast(work, archive, () => decide(work, actor, command, store)));
    answers.push(answer.ok ? command.type : answer.refusal.code);
    if (!answer.ok) return;
    conclude(work, household);
    await withPast(work, archive, () => mendGoals(work, store));
    keep(work);
    const { chore } = command.args;
    expectSettled(now, { by: 'command', touches: ({ id }) => chore === undefined || id === chore });
  };

  keep(founded.work);
  let now = plan.start;
  for (const { at, wishes } of [...plan.bursts, { at: plan.end, wishes: [] }]) {
    passTime(now, at);
    now = at;
    for (const wish of wishes) await send(commandFor(archive.household, wish), now);
  }
  allClaims();
  return { archive: { ...archive, past_claims: [...retired.values()] }, answers };
}

/** Goals may read all of history, which is in no database here, so the unit of work holds it for the while. */
async function withPast<Result>(work: UnitOfWork, { history, ledger }: Archive, act: () => Promise<Result>) {
  if (!history.some(({ signal }) => signal.type === 'goal_added')) return act();
  work.history.unshift(...history);
  work.ledger.unshift(...ledger);
  work.reactedTo += history.length;
  const result = await act();
  work.history.splice(0, history.length);
  work.ledger.splice(0, ledger.length);
  work.reactedTo -= history.length;
  return result;
}

/** This command asks the database. Here the same claim is looked up in memory. */
function revoke(work: UnitOfWork, { args }: Command, claims: Claim[]) {
  const chore = findChore(work.household, String(args.chore));
  const member = findMemberEver(work.household, String(args.member));
  const approved = claims
    .filter((claim) => claim.chore === chore?.id && claim.member === member?.id && claim.status === 'approved')
    .sort((a, b) => (a.approval?.serial ?? 0) - (b.approval?.serial ?? 0));
  const claim = approved.pop();
  if (!chore || !claim) return { ok: false, refusal: { code: 'no_claim' } } as const;
  const others = claims.filter(
    (other) =>
      other !== claim && other.chore === chore.id && other.owner === claim.owner && other.status === 'approved',
  );
  const otherwiseCompleted = others.length > 0 ? Math.max(...others.map(({ made_at }) => made_at)) : null;
  work.changeChore(chore, (draft) => revokeClaim(draft, { claim, otherwiseCompleted }, chore.reopenable));
  return { ok: true, result: null } as const;
}

/** So does this one. */
function reverse(work: UnitOfWork, { args }: Command, { ledger, history }: Archive) {
  const entry = ledger.find(({ key }) => key === args.entry);
  const signal = history.find(({ sequence }) => sequence === entry?.sequence)?.signal;
  if (!entry || !signal) return { ok: false, refusal: { code: 'not_found' } } as const;
  const row = { ...entry, signal, reversed: ledger.some(({ reverses }) => reverses === entry.key) };
  const refusal = reverseRefusal(work.household, row);
  if (refusal) return { ok: false, refusal } as const;
  work.emit(reversalSignal(work.household, row));
  return { ok: true, result: null } as const;
}

function withoutSettledAt({ settled_at: _, ...household }: Household) {
  return household;
}

function expectSame(found: UnitOfWork, wanted: UnitOfWork, what: string) {
  const [a, b] = [found, wanted].map(({ household, history, ledger, retired, warnings }) => ({
    household: withoutSettledAt(household),
    history,
    ledger,
    retired,
    warnings,
  }));
  // `expect` is too slow to ask this often, and is needed only to show a difference.
  if (dequal(a, b)) return;
  for (const [index, chore] of found.household.chores.entries()) {
    expect(chore, `${what}, on ${JSON.stringify(chore.settings)}`).toStrictEqual(wanted.household.chores[index]);
  }
  expect(a, what).toStrictEqual(b);
}
