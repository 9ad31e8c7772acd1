import { describe, expect, it } from 'vitest';
import { DISHES, testServer } from '../support/server.ts';

describe('putting things right', () => {
  it('shows both times of work that was logged later, and counts it on its own day', async () => {
    const server = await testServer();
    const { pat } = await server.household();
    await server.at('2027-03-02T07:00');
    const work = { member: 'Ben', for: 'Ana' };
    expect((await pat.post('chores/Dishes/stand_in', { ...work, made_at: '2027-02-28T17:00' })).body.detail).toBe(
      'That was before this turn of the chore began (yesterday at 08:00), so nothing was changed.',
    );
    await pat.post('chores/Dishes/stand_in', { ...work, made_at: '2027-03-01T17:00' });

    expect((await pat.get('history')).entries[0]).toMatchObject({
      at: '2027-03-02T06:00:00.000Z',
      sentence: 'Pat noted that Ben did Dishes for Ana (+5 points to Ana). It was done earlier: 1 March at 17:00.',
    });
    const { members } = await pat.get('statistics?span=day&date=2027-03-01');
    expect(members.slice(0, 2).map(({ figures }) => figures)).toMatchObject([
      { approved: 0, overdue: 0, takeovers_received: 1, points: { earned: 5 } },
      { approved: 1, on_time: 1, minutes_late: 0, takeovers_given: 1 },
    ]);
    expect((await pat.get('takeovers')).entries).toMatchObject([{ outcome: 'on_time' }]);
  });

  it('names the days to forgive, and pays a penalty back on the day that it was charged', async () => {
    const server = await testServer();
    const cat = { ...DISHES, assignees: ['Ana'], overdue: 'clear_and_mark_missed' };
    const { pat, idOf } = await server.household([cat], { missed_penalty: 3 });
    expect((await pat.get('board')).missed).toBeNull();
    await server.at('2027-03-06T07:00');
    expect((await pat.get('board')).missed).toEqual({
      from: '2027-03-01',
      until: '2027-03-05',
      members: [idOf('Ana')],
    });

    const spentOn = async (day: string) =>
      (await pat.get(`statistics?span=day&date=${day}`)).members[0].figures.points.spent;
    expect(await spentOn('2027-03-05')).toBe(3);
    expect(await pat.get('forgive?from=2027-03-02&until=2027-03-02')).toMatchObject({ misses: 1, penalties: 1 });
    await pat.post('forgive', { from: '2027-03-02', until: '2027-03-02' });
    expect([await spentOn('2027-03-02'), await spentOn('2027-03-05')]).toEqual([0, 0]);
    expect((await pat.get('board')).missed).toMatchObject({ from: '2027-03-03' });
  });

  it('offers in history only what the reader can take back or revoke', async () => {
    const server = await testServer();
    const { ana, pat, sam } = await server.household();
    const offers = async (reader: typeof pat) =>
      (await reader.get('history?chore=Dishes')).entries
        .filter(({ type }) => type === 'claim_approved')
        .map(({ can_take_back, can_revoke }) => [can_take_back, can_revoke]);
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    await pat.post('chores/Dishes/approve', { member: 'Ana' });
    const [{ sequence: entry }] = (await pat.get('history')).entries;
    expect((await pat.post('chores/Dishes/take_back', { entry })).status).toBe(200);
    await pat.post('chores/Dishes/approve', { member: 'Ana' });
    expect((await pat.post('chores/Dishes/take_back', { entry })).body.code).toBe('nothing_to_take_back');

    const undone = [false, false];
    expect(await offers(pat)).toEqual([[true, true], undone]);
    expect(await offers(sam)).toEqual([[false, true], undone]);
    await sam.send('PATCH', 'members/Pat', { role: 'member' });
    expect((await pat.post('chores/Dishes/take_back', {})).body.code).toBe('not_approver');
  });

  it('tells approvers beforehand what forgiving would do', async () => {
    const server = await testServer();
    const cat = { ...DISHES, name: 'Cat', overdue: 'clear_and_mark_missed' };
    const { ana, pat } = await server.household([DISHES, cat], { missed_penalty: 2 });
    await pat.post('chores/Cat/complete', { member: 'Ana' });
    await server.at('2027-03-07T08:00');
    const preview = 'forgive?from=2020-01-01&until=2027-12-31';
    const days = { from: '2027-01-06', until: '2027-03-07' };
    expect((await ana.get(preview)).code).toBe('not_approver');
    expect(await pat.get(preview)).toEqual({ ...days, misses: 5, streaks: 1, penalties: 1, spared: 1 });

    await pat.post('forgive', { member: 'Ana', from: '2027-03-01', until: '2027-03-06' });
    expect(await pat.get(preview)).toEqual({ ...days, misses: 0, streaks: 0, penalties: 0, spared: 0 });
    expect((await pat.get('history?kind=late')).entries.map(({ sentence }) => sentence)).toContain(
      'Pat forgave Ana’s misses from 1 March to 6 March.',
    );
    expect((await pat.get('statistics')).members[0].figures).toMatchObject({ missed: 0, points: { net: 5, spent: 0 } });
  });
});
