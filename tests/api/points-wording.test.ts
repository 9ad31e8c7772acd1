import { describe, expect, it } from 'vitest';
import { allThatIsSaid, family, liveWeek, must, shop } from './points-life.ts';

const TRACE =
  /point|reward|bonus|penalt|prize|goal|streak|run of|balance|saving|paid|earn|€|Champ|Kite|Yoyo|Kindness|Rudeness/i;
const traces = (said: string[]) => said.filter((text) => TRACE.test(text));

describe('with points off', () => {
  it('flatmates never see a trace', async () => {
    const { server, home } = await family({ points: false });
    await liveWeek(server, home, 1);
    const said = [...(await allThatIsSaid(server, home.ana, 'Ana')), ...(await allThatIsSaid(server, home.sam, 'Pat'))];
    expect(said).toContain('Pat approved Bins.');
    expect(traces(said)).toEqual([]);
  });

  it.each([
    ['the household', '', { points: false }],
    ['one member', 'members/Ana', { uses_points: false }],
  ])('for %s, nothing is left of a past with them, until they are on again', async (_who, path, change) => {
    const { server, home } = await family();
    await shop(home);
    await liveWeek(server, home, 1);
    const before = await home.ana.get('ledger');
    expect(traces(await allThatIsSaid(server, home.ana, 'Ana')).length).toBeGreaterThan(40);

    await must(home.sam, path, change, 'PATCH');
    await liveWeek(server, home, 8);
    expect(traces(await allThatIsSaid(server, home.ana, 'Ana'))).toEqual([]);

    await must(home.sam, path, Object.fromEntries(Object.keys(change).map((key) => [key, true])), 'PATCH');
    const own = ({ entries }) => entries.filter(({ member }) => member === home.idOf('Ana'));
    expect(own(await home.ana.get('ledger'))).toEqual(own(before));
  });

  it.each([
    ['the household', '', { points: false }],
    ['one member', 'members/Ana', { uses_points: false }],
  ])('for %s, the badge counts only the messages that the inbox lists', async (_who, path, change) => {
    const { home } = await family();
    await shop(home);
    await must(home.ana, 'chores/Dishes/claim', { member: 'Ana' });
    const unread = async () => {
      const inboxes = [await home.ana.get('members/Ana/inbox'), await home.pat.get('members/Pat/inbox')];
      for (const inbox of inboxes) expect(inbox.unread).toBe(inbox.messages.length);
      return inboxes.map((inbox) => inbox.unread);
    };
    expect(await unread()).toEqual([10, 5]);
    await must(home.sam, path, change, 'PATCH');
    expect(await unread(), 'a morning summary, and a waiting claim').toEqual([1, 1]);
    await must(home.pat, 'members/Pat/inbox/read', {});
    expect((await home.pat.get('members/Pat/inbox')).unread).toBe(0);
  });

  it('for an approver, they see the members’ until no member has any', async () => {
    const { server, home } = await family();
    await shop(home);
    await must(home.sam, 'members/Pat', { uses_points: false }, 'PATCH');
    expect((await home.pat.get('board')).requests).toMatchObject([{ reward_name: 'Kite' }]);
    expect((await home.pat.get('shop')).rewards).toHaveLength(1);

    for (const name of ['Ana', 'Ben']) await must(home.sam, `members/${name}`, { role: 'approver' }, 'PATCH');
    expect(traces(await allThatIsSaid(server, home.pat, 'Pat'))).toEqual([]);
  });
});

describe('the household’s currency', () => {
  it.each([
    [{ currency: 'stars', currency_singular: 'star' }, ['Bins: 1 star for Ana', '5 stars', '€1.25 for 12.5 stars']],
    [{ currency: 'GBP' }, ['Bins: £1.00 for Ana', '£5.00', 'Pat paid Ana £12.50.']],
    [{ currency: '{a} <b>#' }, ['5 {a} <b>#']],
  ])('%j is used throughout', async (settings, wanted) => {
    const { server, home } = await family(settings);
    await shop(home);
    await liveWeek(server, home, 1);
    const said = [...(await allThatIsSaid(server, home.ana, 'Ana')), ...(await allThatIsSaid(server, home.sam, 'Pat'))];
    expect(said.filter((text) => /\bpoints?\b/i.test(text))).toEqual([]);
    for (const words of wanted) expect(said.join('\n')).toContain(words);
  });
});

describe('messages about points', () => {
  async function inboxIn(language: 'en' | 'de' | 'es' | 'fr') {
    const { home } = await family({}, { language });
    await shop(home);
    const { messages } = await home.ana.get('members/Ana/inbox');
    return messages
      .filter(({ kind }) => /^(points|reward)_/.test(kind))
      .map(({ text }) => text)
      .reverse();
  }

  it('say what happened, and for how much', async () => {
    expect(await inboxIn('en')).toEqual([
      'A bonus from Pat: Kindness (+1 point).',
      'A penalty from Pat: Rudeness (−2.5 points).',
      'Pat gave you 1,000 points.',
      'Pat undid a change to your balance (−1,000 points).',
      'Pat paid you €1.25 for 12.5 points.',
      'Pat said yes to Kite (−3 points).',
      'Pat said no to Kite.',
      'Pat gave you Kite (−3 points).',
      'Yoyo is no longer available, so your request was dropped. It cost you nothing.',
    ]);
  });

  it.each([
    ['de', /1,25\s€.*12,5 Punkte/],
    ['es', /1,25\s€.*12,5 puntos/],
    ['fr', /1,25\s€.*12,5 points/],
  ] as const)('are all in %s, numbers too', async (language, payout) => {
    const texts: string[] = await inboxIn(language);
    expect(texts).toHaveLength(9);
    expect(texts.filter((text) => /[{}]|messages\.|\b(you|your|from|said)\b/.test(text))).toEqual([]);
    expect(texts[4]).toMatch(payout);
  });
});
