import { describe, expect, it } from 'vitest';
import { DISHES, testServer } from '../support/server.ts';

const BINS = { ...DISHES, name: 'Bins', points: 1, assignees: ['Ben'] };
const BEN_FOR_ANA = { member: 'Ben', from: 'Ana' };

describe('takeovers', () => {
  it('says the same terms before confirming as in the message to both', async () => {
    const { ana, ben } = await (await testServer()).household();
    const terms =
      'Ana gets the 5 points if it is done before 18:00; after that, Ben does. Takeovers left this week: Ben 2, Ana 2.';
    expect(await ben.get('chores/Dishes/shares/Ana/takeover')).toEqual({
      takeover: { refusal: null, terms },
      exchange: null,
    });
    await ben.post('chores/Dishes/takeover', BEN_FOR_ANA);
    for (const inbox of [await ana.get('members/Ana/inbox'), await ben.get('members/Ben/inbox')]) {
      expect(inbox.messages).toMatchObject([{ status: 'sent', text: `Ben has taken over Dishes from Ana. ${terms}` }]);
    }
    expect((await ana.get('chores/Dishes/shares/Ana/why')).sentence).toBe(
      'Ben has taken this over from Ana. Ben has until 18:00 to do this.',
    );
  });

  it('offers the return favour, and says nothing of points where there are none', async () => {
    const { ana, ben } = await (await testServer()).household([DISHES, BINS], { points: false, takeovers_per_week: 1 });
    await ben.post('chores/Dishes/takeover', BEN_FOR_ANA);
    expect(await ana.get('chores/Bins/shares/Ben/takeover')).toEqual({
      takeover: { refusal: { code: 'takeover_limit', detail: 'Ana has no takeovers left this week.' }, terms: null },
      exchange: {
        refusal: null,
        terms: 'It is due by 18:00. A favour in return is not counted. Takeovers left this week: Ana 0, Ben 0.',
      },
    });
  });

  it('lets exactly one of two win the last weekly slot', async () => {
    const chores = [DISHES, { ...DISHES, name: 'Cat' }];
    const { ben, pat } = await (await testServer()).household(chores, { takeovers_per_week: 1 });
    const answers = await Promise.all([
      ben.post('chores/Dishes/takeover', BEN_FOR_ANA),
      pat.post('chores/Cat/takeover', { member: 'Pat', from: 'Ana' }),
    ]);
    expect(answers.map(({ body }) => body.code ?? 'won').sort()).toEqual(['takeover_limit', 'won']);
    expect(await pat.get('members/Ana')).toMatchObject({ takeovers: 1, takeovers_left: 0 });
  });

  it('lets nobody be volunteered by another member, and either of the two hand back', async () => {
    const { ana, ben } = await (await testServer()).household();
    expect((await ana.post('chores/Dishes/takeover', BEN_FOR_ANA)).body.code).toBe('not_yourself');
    expect((await ben.post('chores/Dishes/takeover', { ...BEN_FOR_ANA, round: 7 })).body.code).toBe('stale_round');
    await ben.post('chores/Dishes/takeover', BEN_FOR_ANA);
    expect((await ana.post('chores/Dishes/hand_back', BEN_FOR_ANA)).status).toBe(200);
  });

  it('reports who helps, who is helped, what was late and how often the limit is hit', async () => {
    const server = await testServer();
    const lapsing = { ...DISHES, overdue: 'clear_and_mark_missed' } as const;
    const { ana, ben, pat, idOf } = await server.household([lapsing], { takeovers_per_week: 3 });
    const take = () =>
      ben.post('chores/Dishes/takeover', BEN_FOR_ANA, { 'Idempotency-Key': `take ${server.clock.now()}` });
    const complete = () => pat.post('chores/Dishes/complete', { member: 'Ben', for: 'Ana' });

    await take();
    await ben.post('chores/Dishes/hand_back', BEN_FOR_ANA);
    await server.at('2027-03-01T09:00');
    await take();
    await complete();
    await server.at('2027-03-02T09:00');
    await take();
    await server.at('2027-03-02T19:00');
    await complete();
    await server.at('2027-03-03T09:00');
    await take();
    await server.at('2027-03-04T09:00');
    expect([(await take()).body.code, (await take()).body.code]).toEqual(['takeover_limit', 'takeover_limit']);
    await server.at('2027-03-22T09:00');
    await take();

    const report = await ana.get('takeovers');
    expect(report.entries.map(({ outcome }) => outcome)).toEqual([
      'open',
      'not_done',
      'late',
      'on_time',
      'handed_back',
    ]);
    expect(report.members.slice(0, 2)).toEqual([
      { member: idOf('Ana'), helped: 0, was_helped: 4, finished_late: 0, weeks_at_limit: 1 },
      { member: idOf('Ben'), helped: 4, was_helped: 0, finished_late: 1, weeks_at_limit: 1 },
    ]);
    expect(report.refused_at_limit).toBe(1);
    expect((await ana.get('takeovers?weeks=1')).entries).toHaveLength(1);
    expect((await ana.get(`takeovers?member=${idOf('Pat')}`)).entries).toEqual([]);
    expect((await ana.get('history')).entries.map(({ sentence }) => sentence)).toContain(
      'Pat marked Dishes for Ana done for Ben (+5 points to Ana).',
    );
  });
});
