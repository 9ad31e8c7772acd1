import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { ReportView } from '../../src/schema/statistics.ts';
import { berlin, testServer } from '../support/server.ts';
import { livedWeek } from './lived-week.ts';

const reportsOf = async (client, name: string) =>
  (await client.get(`members/${name}/inbox`)).messages.filter(({ kind }) => kind === 'weekly_report');

async function wanted(messaging = {}, settings = {}) {
  const week = await livedWeek(settings);
  for (const name of ['Ana', 'Pat'])
    await week.pat.send('PATCH', `members/${name}/inbox`, { weekly_report: true, ...messaging });
  return { ...week, reports: (name: string) => reportsOf(week.pat, name) };
}

describe('the report', () => {
  it('gives a week beside the one before, with its ledger rows', async () => {
    const { ana, at } = await livedWeek();
    const report = ReportView.parse(await ana.get('report?member=Ana'));
    expect(report).toMatchObject({ from: '2027-03-01', to: '2027-03-07', figures: { approved: 4 } });
    expect(report.ledger.map(({ amount }) => amount)).toEqual([-1.5, 5, -5, 5, 5, 5]);

    await at('2027-03-09T08:00');
    expect(await ana.get('report?days=ending')).toMatchObject({
      from: '2027-03-03',
      figures: { approved: 1 },
      before: { approved: 3 },
      ledger: [{ amount: -1.5 }, { amount: 5 }, { amount: -5 }, { amount: 5 }],
    });
  });

  it('is worded in each language', async () => {
    const { ana } = await livedWeek();
    const texts = [];
    for (const language of LANGUAGES) texts.push((await ana.get(`report?language=${language}`)).text);
    expect(new Set(texts).size).toBe(4);
    for (const text of texts) expect(text).toMatch(/^[^{}]+\nAna\s?: 4 [^{}]+\nBen\s?: [^{}]+\n.*Dishes.*3/);
  });
});

describe('the report as a message', () => {
  it('comes once on Monday morning to those who asked: their own week, or to an approver everyone’s', async () => {
    const { at, reports } = await wanted();
    await at('2027-03-08T07:59');
    expect(await reports('Ana')).toEqual([]);
    await at('2027-03-14T12:00');
    const ana = 'Ana: 4 done, 1 of them late, 4 missed, 15 points earned, 1.5 points spent.';
    const trouble = 'Dishes was late or missed 5 times.';
    expect(await reports('Ana')).toMatchObject([
      {
        status: 'sent',
        text: `1 Mar to 7 Mar: you did 4 chores. That is about 1.3 hours of work.\n${ana}\n${trouble}`,
      },
    ]);
    expect(await reports('Pat')).toMatchObject([
      { text: expect.stringContaining(`${ana}\nBen: 0 done, 2 points earned.\n${trouble}`) },
    ]);
    expect(await reports('Ben')).toEqual([]);
    await at('2027-03-15T08:00');
    expect((await reports('Ana'))[0].text).toContain('you did no chores. The week before, it was 4 chores.');
  });

  it.each([
    [{ quiet_hours: '21:00-10:00' }, 'quiet_hours', 'sent'],
    [{ interruptions_per_day: 0 }, 'budget', 'stale'],
    [{ muted: ['weekly_report'] }, null, 'muted'],
  ])('passes the gate like any other, with %j', async (messaging, hold, status) => {
    const { at, reports } = await wanted(messaging);
    await at('2027-03-08T08:00');
    expect(await reports('Pat')).toMatchObject([{ hold }]);
    await at('2027-03-09T12:00');
    expect(await reports('Pat')).toMatchObject([{ status }]);
  });

  it.each([
    ['2027-03-08T15:00', [expect.stringContaining('4 missed')]],
    ['2027-03-09T09:00', []],
  ])('after downtime until %s, is whole and comes at most once', async (back, texts) => {
    const { stop, store, clock, reports } = await wanted();
    await stop();
    await clock.advanceTo(berlin(back));
    await (await testServer({ store, clock })).stop();
    const again = await testServer({ store, clock });
    await again.at('2027-03-10T09:00');
    expect((await reports('Ana')).map(({ text }) => text)).toEqual(texts);
  });

  it('is not sent about a week in which nothing happened', async () => {
    const server = await testServer();
    const { pat } = await server.household([]);
    await pat.send('PATCH', 'members/Pat/inbox', { weekly_report: true });
    await server.at('2027-03-08T09:00');
    expect(await reportsOf(pat, 'Pat')).toEqual([]);
  });

  it('has no word of points once they are off', async () => {
    const { at, pat, reports } = await wanted();
    await at('2027-03-08T08:00');
    await pat.send('PATCH', '', { points: false });
    const { text, ledger, figures } = await pat.get('report?date=2027-03-01');
    expect([ledger, figures.points]).toEqual([[], null]);
    for (const said of [text, (await reports('Pat'))[0].text]) {
      expect(said).toContain('Ana: 4 done, 1 of them late, 4 missed.');
      expect(said).not.toMatch(/point|earned|spent|Ben/);
    }
  });
});
