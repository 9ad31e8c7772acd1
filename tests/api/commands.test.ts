import { describe, expect, it } from 'vitest';
import { DISHES, testServer } from '../support/server.ts';

describe('commands', () => {
  it('pays an approved claim, and shows it in the balance, the ledger and history', async () => {
    const { ana, pat, idOf } = await (await testServer()).household();
    const { claim } = (await ana.post('chores/Dishes/claim', { member: idOf('Ana'), round: 1 })).body;
    expect(await pat.get('claims')).toMatchObject([{ id: claim, member: idOf('Ana'), points: 5, carried: false }]);

    expect((await pat.post('chores/Dishes/approve', { member: 'Ana', claim })).status).toBe(200);
    expect(await ana.get('members/Ana')).toMatchObject({ points: 5, completed: 1 });
    expect((await ana.get('ledger')).entries).toMatchObject([{ amount: 5, source: 'chore', sentence: 'Dishes' }]);
    expect((await ana.get('history?limit=2')).entries).toMatchObject([
      { sentence: 'Pat approved Ana’s Dishes (+5 points).', can_revoke: true },
      { sentence: 'Ana ticked off Dishes.', can_revoke: false },
    ]);

    await pat.post('chores/Dishes/revoke', { member: 'Ana', claim });
    expect((await ana.get('ledger')).entries).toMatchObject([{ amount: -5, reversal: true }, { amount: 5 }]);
    expect((await ana.get('history?limit=2')).entries[1].can_revoke).toBe(false);
  });

  it('answers a refusal as a problem with its code and a sentence', async () => {
    const { ana } = await (await testServer()).household([{ ...DISHES, claim_window_hours: 2 }]);
    const { status, headers, body } = await ana.post('chores/Dishes/claim', { member: 'Ana' });
    expect([status, headers.get('Content-Type')]).toEqual([409, 'application/problem+json']);
    expect(body).toMatchObject({
      status: 409,
      code: 'not_in_claim_window',
      detail: 'It is too early: this can be ticked off from 16:00.',
    });
  });

  it('does not let a stale tap land on the next round or the next claim', async () => {
    const server = await testServer();
    const { ana, pat } = await server.household([{ ...DISHES, overdue: 'clear_and_mark_missed' }]);
    await server.at('2027-03-02T08:00');
    expect((await ana.post('chores/Dishes/claim', { member: 'Ana', round: 1 })).body.code).toBe('stale_round');
    expect((await pat.post('chores/Dishes/skip', { member: 'Ana', round: 1 })).body.code).toBe('stale_round');

    const { claim } = (await ana.post('chores/Dishes/claim', { member: 'Ana', round: 2 })).body;
    await ana.post('chores/Dishes/undo', { member: 'Ana', claim });
    await ana.post('chores/Dishes/claim', { member: 'Ana', round: 2 });
    expect((await pat.post('chores/Dishes/approve', { member: 'Ana', claim })).body.code).toBe('no_claim');
    expect((await pat.get('chores/Dishes')).waiting).toBe(1);
  });

  it('answers a repeated Idempotency-Key without redoing it, even when both arrive at once', async () => {
    const { pat, sam } = await (await testServer()).household([{ ...DISHES, reset: 'at_midnight_multi' }]);
    const key = { 'Idempotency-Key': 'tap-1' };
    const [first, second] = await Promise.all(
      [1, 2].map(() => pat.post('chores/Dishes/complete', { member: 'Ana' }, key)),
    );
    expect(second?.body).toEqual(first?.body);
    expect((await pat.get('members/Ana')).points).toBe(5);

    expect((await pat.post('chores/Dishes/skip', {}, key)).body.code).toBe('request_id_reused');
    await sam.post('chores/Dishes/complete', { member: 'Ana' }, key);
    expect((await pat.get('members/Ana')).points).toBe(10);
  });

  it('gives a first-come chore to exactly one of two who race for it', async () => {
    const { ana, ben } = await (await testServer()).household([
      { ...DISHES, assignees: ['Ana', 'Ben'], criteria: 'shared_first' },
    ]);
    const answers = await Promise.all([
      ana.post('chores/Dishes/claim', { member: 'Ana' }),
      ben.post('chores/Dishes/claim', { member: 'Ben' }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it.each([
    [{ name: 'X', repeat: 'FREQ=DAILY' }, 'repeat', '“repeat” needs a “due” to start from.'],
    [{ name: 'X', due: '2027-02-30' }, 'due', 'not “2027-02-30”'],
    [{ name: 'X', due: '2027-03-01', repeat: 'FREQ=WEEKLY;BYDAY=MON' }, 'repeat', 'check “BYDAY=MON”'],
    [{ name: 'X', due: '2027-03-01', repeat: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30' }, 'repeat', 'no occurrence'],
    [{ name: 'X', points: 1.005 }, 'points', 'at most two decimals'],
    [{ name: 'X', points: -1 }, 'points', 'at least 0'],
    [{ name: 'X', pionts: 1 }, 'pionts', 'not something that Pitchin knows'],
    [{ name: 'X', criteria: 'all' }, 'criteria', 'use one of independent, shared, shared_first, rotation'],
    [{ name: 'X', assignees: ['Ana', 'ana'] }, 'assignees', 'lists Ana twice'],
    [{ name: 'dishes ' }, 'name', 'already in use'],
    [{ name: 'a\u0000b' }, 'name', 'control characters'],
    [{}, 'name', 'is missing'],
  ])('refuses the impossible chore %j by naming its setting', async (chore, setting, words) => {
    const { pat } = await (await testServer()).household();
    const before = await pat.get('board');
    const { status, body } = await pat.post('chores', chore);
    expect([status, body.code, body.setting]).toEqual([422, 'invalid_chore', setting]);
    expect(body.detail).toContain(words);
    expect(await pat.get('board')).toEqual(before);
  });

  it('refuses a body that is no object, too deep or too large, and an unknown address', async () => {
    const server = await testServer();
    const { pat } = await server.household();
    for (const body of ['{', '[]', 'null']) {
      expect((await pat.post('chores', body, { 'Idempotency-Key': 'k' })).body.code).toBe('malformed_json');
    }
    const deep = `{"name":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    expect((await pat.post('chores', deep, { 'Idempotency-Key': 'k' })).body.code).toBe('too_deep');
    expect((await pat.post('chores', { name: 'x'.repeat(300_000) })).status).toBe(413);
    expect((await pat.get('nothing')).code).toBe('not_found');
    expect((await pat.get('history?limit=0')).setting).toBe('limit');
    expect(server.logged).toEqual([]);
  });

  it('keeps due times on the wall clock when the household moves to another zone', async () => {
    const { pat } = await (await testServer()).household();
    expect((await pat.send('PATCH', '', { time_zone: 'Mars/Olympus' })).body.detail).toContain(
      '“Mars/Olympus” is not a known time zone',
    );
    await pat.send('PATCH', '', { time_zone: 'America/New_York' });
    expect((await pat.get('chores/Dishes')).shares[0]).toMatchObject({
      due: '2027-03-01T18:00',
      due_at: '2027-03-01T23:00:00.000Z',
    });
  });

  it('approves at once where the household has no approvals, and keeps points out of history where it has none', async () => {
    const { ana } = await (await testServer()).household([DISHES], { approvals: false, points: false });
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    expect((await ana.get('chores/Dishes')).state).toBe('approved');
    expect((await ana.get('history?limit=1')).entries[0].sentence).toBe('Ana did Dishes.');
  });

  it('deletes a chore only once its claims are answered, and keeps its history', async () => {
    const { ana, pat } = await (await testServer()).household();
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    expect((await pat.send('DELETE', 'chores/Dishes')).body.code).toBe('claims_waiting');
    await pat.post('chores/Dishes/approve', { member: 'Ana' });
    await pat.send('DELETE', 'chores/Dishes');
    expect(await pat.get('chores')).toEqual([]);
    expect((await pat.get('history?limit=2')).entries).toMatchObject([
      { sentence: 'Pat deleted Dishes.' },
      { sentence: 'Pat approved Ana’s Dishes (+5 points).', can_revoke: false },
    ]);
  });

  it('filters history and the ledger by name as by id', async () => {
    const { pat, idOf } = await (await testServer()).household([{ ...DISHES, name: 'Wash up' }]);
    await pat.post('chores/Wash up/complete', { member: 'Ana' });
    const byName = await pat.get('history?member=ana&chore=Wash%20up');
    const { id } = await pat.get('chores/Wash up');
    expect(byName.entries[0]).toMatchObject({ type: 'claim_approved', chore: id, member: idOf('Ana') });
    expect(byName).toEqual(await pat.get(`history?member=${idOf('Ana')}&chore=${id}`));
    expect((await pat.get('ledger?member=Ana')).entries).toMatchObject([{ amount: 5 }]);
    expect((await pat.get('ledger?member=Ben')).entries).toEqual([]);
  });

  it('pages through history without a gap or a repeat', async () => {
    const server = await testServer();
    const { ana } = await server.household([{ ...DISHES, overdue: 'clear_and_mark_missed' }]);
    await server.at('2027-03-08T08:00');
    const seen: number[] = [];
    for (let next = ''; next !== '&before=null'; ) {
      const page = await ana.get(`history?detail=all&limit=4${next}`);
      seen.push(...page.entries.map(({ sequence }) => sequence));
      next = `&before=${page.next}`;
    }
    const { sequence } = await ana.get('board');
    expect(sequence).toBeGreaterThan(20);
    expect(seen).toEqual(Array.from({ length: sequence }, (_, index) => sequence - index));
  });
});
