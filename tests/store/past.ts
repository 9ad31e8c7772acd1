import { expect, it } from 'vitest';
import { MINUTE } from '../../src/engines/time/zone.ts';
import { prepareImport } from '../../src/managers/transfer.ts';
import { isRoutine } from '../../src/schema/signals.ts';
import { balancesAt, findLedgerRow, ledgerRows } from '../../src/store/ledger.ts';
import { findApprovedClaim, historyAfter, historyBefore, stillApproved } from '../../src/store/past.ts';
import { foundHome, liveALittle, type NewPlace, open, present, START, visit } from './home.ts';

async function allPages<Row extends { sequence: number }>(page: (before?: number) => Promise<Row[]>) {
  const rows: Row[] = [];
  for (let next = await page(); next.length > 0; next = await page(rows.at(-1)?.sequence)) {
    expect(next.length).toBeLessThanOrEqual(2);
    rows.push(...next);
    expect(rows.length).toBeLessThan(500);
  }
  expect(rows.length).toBeGreaterThan(2);
  return rows.reverse();
}

export function pastTests(newPlace: NewPlace) {
  it('pages and filters history', async () => {
    const home = await foundHome(await open(await newPlace()));
    await liveALittle(home);
    const { household, history } = await home.archive();
    const pages = (filter: { chore?: string; member?: string; detail?: 'all' }) =>
      allPages((before) => historyBefore(home.store, home.id, { ...filter, before, limit: 2 }));
    const chore = present(household.chores[1]).id;
    const member = (await home.member('Ben')).id;

    expect(history.map(({ sequence }) => sequence)).toEqual(history.map((_, index) => index + 1));
    expect(history).toHaveLength(household.sequence);
    expect(await pages({ detail: 'all' })).toEqual(history);
    expect(await pages({})).toEqual(history.filter(({ signal }) => !isRoutine(signal)));
    expect(await pages({ detail: 'all', chore })).toEqual(
      history.filter(({ signal }) => 'chore' in signal && signal.chore === chore),
    );
    expect(await pages({ detail: 'all', member })).toEqual(
      history.filter(({ signal }) => 'member' in signal && signal.member === member),
    );
    expect(await historyAfter(home.store, home.id, 8, 3)).toEqual(history.slice(8, 11));
  });

  it('pages the home’s own log', async () => {
    const home = await foundHome(await open(await newPlace()));
    await home.must('ha_call', { service: 'switch.turn_on', entity: 'switch.tv' });
    await home.must('claim', { chore: 'Dishes', member: 'Ana' });
    await home.must('decline', {});
    await home.must('expect_back', { member: 'Ana', at: null });
    const rows = await allPages((before) =>
      historyBefore(home.store, home.id, { home: true, detail: 'all', before, limit: 2 }),
    );
    expect(rows.map(({ signal }) => signal.type)).toEqual(['calls_held', 'call_dropped', 'back_expected']);
  });

  it('pages and filters the ledger, which adds up to the balance', async () => {
    const home = await foundHome(await open(await newPlace()));
    await liveALittle(home);
    const pages = (members?: string[]) =>
      allPages((before) => ledgerRows(home.store, home.id, { members, before, limit: 2 }));
    const ben = await home.member('Ben');
    const bens = await pages([ben.id]);

    expect(await pages()).toMatchObject((await home.archive()).ledger);
    expect(bens.map(({ amount }) => amount)).toEqual([10, 0.1, -0.1, -1]);
    expect(bens[2]?.reverses).toBe(bens[1]?.key);
    expect(bens.map(({ reversed }) => reversed)).toEqual([false, true, false, false]);
    expect(bens.map(({ signal }) => signal.type)).toEqual([
      'balance_opened',
      'claim_approved',
      'claim_revoked',
      'chore_missed',
    ]);
    expect(ben.points).toBe(9);

    const [first, second, third] = bens;
    expect(await balancesAt(home.store, home.id, [ben.id], present(second).sequence)).toEqual(
      new Map([[ben.id, 10.1]]),
    );
    const between = { members: [ben.id], after: first?.sequence, before: third?.sequence };
    expect(await ledgerRows(home.store, home.id, between)).toEqual([second]);
    expect(await ledgerRows(home.store, home.id, { members: [] })).toEqual([]);
    expect(await findLedgerRow(home.store, home.id, present(second).key)).toEqual(second);
    expect(await findLedgerRow(home.store, 'elsewhere', present(second).key)).toBeUndefined();
  });

  it('finds the approval to revoke among claims that have left the live state', async () => {
    const home = await foundHome(await open(await newPlace()));
    const claims: string[] = [];
    for (const minutes of [0, 1, 2]) {
      await home.clock.advanceTo(START + minutes * MINUTE);
      claims.push(present((await home.must('complete', { chore: 'Tidy', member: 'Ana' })).claim));
    }
    const bens = await home.must('complete', { chore: 'Tidy', member: 'Ben' });
    const which = { chore: present(bens.chore), member: (await home.member('Ana')).id };
    const find = (claim?: string) => findApprovedClaim(home.store, home.id, { ...which, claim });

    expect(await find()).toMatchObject({ claim: { id: claims[2] }, otherwiseCompleted: START + MINUTE });
    expect(await find(claims[0])).toMatchObject({ claim: { id: claims[0] }, otherwiseCompleted: START + 2 * MINUTE });
    expect(await find(bens.claim)).toBeUndefined();

    await home.must('revoke', which);
    expect(await find()).toMatchObject({ claim: { id: claims[1] }, otherwiseCompleted: START });
    expect(await stillApproved(home.store, home.id, claims)).toEqual(new Set(claims.slice(0, 2)));
    expect(await stillApproved(home.store, home.id, [])).toEqual(new Set());
  });

  it('answers a request again after a restart, whether it was accepted or refused', async () => {
    const place = await newPlace();
    const first = await foundHome(await open(place));
    const tidy = { chore: 'Tidy', member: 'Ana' };
    const accepted = await first.send('complete', tidy, 'one');
    const refused = await first.send('approve', tidy, 'two');
    await first.must('claim', tidy);
    await first.store.close();

    const second = visit(await open(place), first.id);
    const before = await second.archive();
    expect([accepted.ok, refused.ok]).toEqual([true, false]);
    expect(await second.send('complete', tidy, 'one')).toEqual(accepted);
    expect(await second.send('approve', tidy, 'two')).toEqual(refused);
    expect(await second.send('undo', tidy, 'one')).toMatchObject({ refusal: { code: 'request_id_reused' } });
    expect(await second.archive()).toEqual(before);
  });

  it('keeps households apart even when all their records have the same ids', async () => {
    const home = await foundHome(await open(await newPlace()));
    await liveALittle(home);
    const { store, households, clock } = home;
    const entry = present((await home.must('adjust', { member: 'Ben', points: 2 })).entry);
    const prepared = await prepareImport(households, { archive: await home.archive() });
    if (!prepared.ok) throw new Error('The copy was refused');
    await households.create(prepared.work);
    const twin = visit(store, prepared.work.household.id, clock);
    await home.send('configure', { name: 'Original' }, 'same');
    const before = await home.archive();

    const approved = await twin.send('approve', { chore: 'Dishes', member: 'Ben' }, 'same');
    const { chore = '', member = '', claim = '' } = approved.ok ? approved.result : expect.fail('Refused');
    expect(await stillApproved(store, home.id, [claim])).toEqual(new Set());
    expect(await findApprovedClaim(store, home.id, { chore, member })).toBeUndefined();
    await twin.must('reverse', { entry });
    await twin.must('remove_chore', { chore: 'Tidy' });
    await twin.must('edit_member', { member: 'Ben', name: 'Benno' });

    expect(await home.archive()).toEqual(before);
    expect(await twin.stored()).toEqual(await twin.inMemory());
    expect(await historyAfter(store, home.id, 0, 500)).toEqual(before.history);
    expect(await historyBefore(store, home.id, { detail: 'all', limit: 500 })).toEqual(before.history.toReversed());
    expect(await ledgerRows(store, home.id, {})).toMatchObject(before.ledger.toReversed());
    expect(await findLedgerRow(store, home.id, entry)).toMatchObject({ reversed: false });
  });
}
