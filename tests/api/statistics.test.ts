import { describe, expect, it } from 'vitest';
import { StatisticsView } from '../../src/schema/statistics.ts';
import { DISHES, testServer } from '../support/server.ts';
import { livedWeek } from './lived-week.ts';
import { must } from './points-life.ts';

describe('statistics', () => {
  it('give the week of the household, of each member and of each chore', async () => {
    const { ben, idOf } = await livedWeek();
    const week = StatisticsView.parse(await ben.get('statistics'));
    expect(week).toMatchObject({ span: 'week', period: '2027-W09', from: '2027-03-01', to: '2027-03-07' });
    expect(week.members[0]).toMatchObject({
      member: idOf('Ana'),
      figures: {
        ...{ claimed: 5, approved: 4, disapproved: 1, on_time: 3, overdue: 3, missed: 2, effort: 75 },
        ...{ minutes_late: 30, latest: 30, takeovers_given: 1, takeovers_received: 0 },
        points: { earned: 15, spent: 1.5, net: 13.5, by_source: { chore: 15, manual: -1.5 } },
        streaks: { streak: 1, longest_streak: 2, missed_streak: 0, longest_missed_streak: 2 },
      },
    });
    // A takeover in time pays the owner, but the work is the taker's.
    expect(week.members[1].figures).toMatchObject({ approved: 0, takeovers_received: 1, points: { earned: 2 } });
    expect(week.figures).toMatchObject({ approved: 4, effort: 75, missed: 2, points: { earned: 17, net: 15.5 } });
    expect(week.chores).toMatchObject([
      { name: 'Bins', figures: { approved: 1, effort: 15, points: { net: 2 } } },
      { name: 'Dishes', figures: { approved: 3, effort: 60, missed: 2, points: { net: 15 } } },
    ]);
  });

  it('date work by its claim and a miss by its due day, and give the streaks at each day’s end', async () => {
    const { parts } = await (await livedWeek()).ana.get('statistics?member=Ana&chore=Dishes');
    expect(
      parts.map(({ figures: { approved, missed, points, streaks } }) => [
        ...[approved, missed, points.earned],
        ...[streaks.streak, streaks.missed_streak],
      ]),
    ).toEqual([
      [1, 0, 5, 1, 0],
      [1, 0, 5, 2, 0],
      [0, 1, 0, 0, 1],
      [0, 1, 0, 0, 2],
      [1, 0, 5, 1, 0],
      [0, 0, 0, 0, 0],
      [0, 0, 0, 0, 0],
    ]);
  });

  it('put 1 January 2028 in the last ISO week of 2027, and in its own month and year', async () => {
    const server = await testServer();
    const { pat } = await server.household([{ name: 'Cat', assignees: ['Ana'], reset: 'upon_completion' }]);
    for (const time of ['2027-12-31T23:59', '2028-01-01T00:01', '2028-01-02T23:59', '2028-01-03T00:01']) {
      await server.at(time);
      await pat.post('chores/Cat/complete', { member: 'Ana' });
    }
    const read = async (query: string) => {
      const { period, figures, parts } = await pat.get(`statistics?${query}`);
      return [period, figures.approved, parts.length];
    };
    expect(await read('date=2028-01-01')).toEqual(['2027-W52', 3, 7]);
    expect(await read('')).toEqual(['2028-W01', 1, 7]);
    expect(await read('span=day&date=2027-12-31')).toEqual(['2027-12-31', 1, 1]);
    expect(await read('span=month')).toEqual(['2028-01', 3, 31]);
    expect(await read('span=year&by=day')).toEqual(['2028', 3, 366]);
    expect(await read('span=year&date=2027-06-01')).toEqual(['2027', 1, 12]);
    expect(await read('span=all')).toEqual(['all', 4, 2]);
  });

  it('count a reversed mistake as neither earned nor spent, and remember the highest balance', async () => {
    const { pat } = await (await testServer()).household();
    await pat.post('presets', { kind: 'bonus', name: 'Kind', points: 0.1 });
    await pat.post('rewards', { name: 'Sweet', cost: 0.3 });
    for (const _ of [1, 2, 3, 4]) await pat.post('members/Ana/apply', { preset: 'Kind' });
    await pat.post('ledger/reverse', { entry: (await pat.get('ledger')).entries[0].key });
    await pat.post('rewards/Sweet/grant', { member: 'Ana' });
    expect((await pat.get('statistics?span=all&member=Ana')).members).toMatchObject([
      { highest_balance: 0.4, figures: { points: { earned: 0.3, spent: 0.3, net: 0, bonuses: 3, rewards: 1 } } },
    ]);
  });

  it('keep no trace of a claim that was withdrawn or revoked, or of the prize that went with it', async () => {
    const server = await testServer();
    const { ana, pat } = await server.household();
    await must(pat, 'rewards', { name: 'Sweet', cost: 1 });
    await must(pat, 'goals', { name: 'First', threshold: 1, members: ['Ana'], prize: { rewards: ['Sweet'] } });
    await server.at('2027-03-01T19:00');
    const figures = async () => (await pat.get('statistics?member=Ana')).figures;
    const before = await figures();

    await must(ana, 'chores/Dishes/claim', { member: 'Ana' });
    expect(await figures()).toMatchObject({ claimed: 1 });
    await must(ana, 'chores/Dishes/undo', { member: 'Ana' });
    expect(await figures()).toEqual(before);

    await must(pat, 'chores/Dishes/complete', { member: 'Ana' });
    expect(await figures()).toMatchObject({ claimed: 1, latest: 60, points: { goals: 1, rewards: 1 } });
    await must(pat, 'chores/Dishes/revoke', { member: 'Ana' });
    expect(await figures()).toEqual(before);
  });

  it('count a share as overdue once for each due time, however often it is sent back or paused', async () => {
    const server = await testServer();
    const { pat } = await server.household([{ ...DISHES, repeat: 'FREQ=MONTHLY' }]);
    const overdue = async () => (await pat.get('statistics')).figures.overdue;
    await server.at('2027-03-01T19:00');
    for (const command of ['claim', 'disapprove']) await must(pat, `chores/Dishes/${command}`, { member: 'Ana' });
    for (const command of ['pause', 'resume']) await must(pat, `members/Ana/${command}`, {});
    expect(await overdue()).toBe(1);
    await must(pat, 'chores/Dishes/set_due', { due: '2027-03-02T18:00' });
    await server.at('2027-03-02T19:00');
    expect(await overdue()).toBe(2);
  });

  it('take a mistake out of the week in which it was made, and leave the next alone', async () => {
    const server = await testServer();
    const { pat } = await server.household([]);
    await must(pat, 'rewards', { name: 'Sweet', cost: 1 });
    await server.at('2027-03-07T23:30');
    const mistakes = [
      await must(pat, 'members/Ana/adjust', { points: 500 }),
      await must(pat, 'rewards/Sweet/grant', { member: 'Ana' }),
    ];
    await server.at('2027-03-08T00:30');
    for (const { entry } of mistakes) await must(pat, 'ledger/reverse', { entry });
    for (const date of ['2027-03-07', '2027-03-08']) {
      const { figures } = await pat.get(`statistics?date=${date}`);
      expect(figures.points).toMatchObject({ earned: 0, spent: 0, net: 0, rewards: 0 });
    }
  });

  it('keep what a deleted chore and a member who has left did', async () => {
    const { pat, idOf } = await livedWeek();
    const { id } = await pat.get('chores/Dishes');
    await pat.send('DELETE', 'chores/Dishes');
    await pat.send('DELETE', 'members/Ana');
    const { chores, members } = await pat.get(`statistics?chore=${id}`);
    expect(chores).toMatchObject([{ name: 'Dishes', removed: true, figures: { approved: 3 } }]);
    expect(members[0]).toMatchObject({ member: idOf('Ana'), figures: { approved: 3 } });
    expect((await pat.get('statistics?date=2027-02-01')).members).toHaveLength(3);
  });

  it('hold no points for a household without them, nor of or for a member without them', async () => {
    const hidden = { approved: 4, points: null, streaks: null };
    expect((await (await livedWeek({ points: false })).pat.get('statistics')).figures).toMatchObject(hidden);

    const { ana, ben, pat } = await livedWeek();
    await pat.send('PATCH', 'members/Ana', { uses_points: false });
    expect((await ana.get('statistics')).figures).toMatchObject(hidden);
    const { figures, members, parts } = await ben.get('statistics');
    expect([figures.points.earned, members[0].figures]).toMatchObject([2, hidden]);
    expect(parts[0].members.map(({ earned }) => earned)).toEqual([null, 2]);
  });

  it.each([
    ['statistics?span=decade', { code: 'invalid_request', setting: 'span' }],
    ['statistics?span=all&by=day', { code: 'invalid_request', setting: 'by' }],
    ['statistics?date=2027-02-30', { code: 'invalid_request', setting: 'date' }],
    ['statistics?date=9999-12-31', { code: 'invalid_request', setting: 'date' }],
    ['statistics?member=Anna', { code: 'unknown_member' }],
    ['statistics?chore=Dishs', { code: 'unknown_chore' }],
    ['report?member=Anna', { code: 'unknown_member' }],
    ['report?language=xx', { code: 'invalid_request', setting: 'language' }],
  ])('refuse %s', async (path, refusal) => {
    expect(await (await (await testServer()).household()).ana.get(path)).toMatchObject(refusal);
  });

  it('show a one-chore token that chore alone, and are rebuilt only by an admin', async () => {
    const { pat, sam, token, store } = await livedWeek();
    const tag = await token({ member: 'Ana', scope: 'one_chore', chore: (await sam.get('chores/Bins')).id });
    expect((await tag.get('statistics?chore=Bins')).figures).toMatchObject({ approved: 1, points: { net: 2 } });
    for (const path of ['statistics', 'statistics?chore=Dishes', 'report', 'history.csv', 'history.csv?chore=Dishes'])
      expect((await tag.get(path)).code).toBe('token_too_narrow');

    const before = await sam.get('statistics');
    await store.db.deleteFrom('statistics').execute();
    expect((await pat.post('statistics/rebuild')).body.code).toBe('not_admin');
    expect((await sam.post('statistics/rebuild')).status).toBe(200);
    expect(await sam.get('statistics')).toEqual(before);
  });
});
