import { describe, expect, it } from 'vitest';
import { chat } from '../../src/locales/en/chat.ts';
import { CHAT_LIMITS } from '../../src/schema/chat.ts';
import { berlin } from '../support/server.ts';
import { chatHome, daily, suggestionIn } from './home.ts';

describe('the way back that a reply gives', () => {
  it.each([
    ['Ana', 'did the dishes and fed the cat', []],
    ['Ana', "i'll take bens bins", []],
    ['Ana', 'away till friday', []],
    ['Ana', 'focus for 2h', []],
    ['Ana', 'focus for 2h', ['focus until 9']],
    ['Ana', 'undo the dishes', ['dishes done']],
    ['Ana', 'hand it back', ["i'll take bens bins"]],
    ['Pat', "mark ana's dishes as done", []],
    ['Pat', 'ana is away for a week', []],
    ['Pat', 'ana is back', ['pause ana until friday']],
  ])('leaves things as they were after %s says "%s"', async (name, text, earlier) => {
    const home = await chatHome();
    const standing = async () => {
      const { chores, members } = await home.sam.get('board');
      const shares = chores.flatMap((chore: { shares: object[] }) => chore.shares);
      return [
        shares.map((share: object) => ({ ...share, claim: null })),
        members,
        (await home.member(name))?.focus_until,
      ];
    };
    for (const words of earlier) await home.says(name, words);
    const before = await standing();
    const reply = await home.says(name, text);
    expect(await standing()).not.toEqual(before);
    await home.says(name, suggestionIn(reply));
    expect(await standing()).toEqual(before);
  });

  it('takes back an approval and its points, once', async () => {
    const home = await chatHome();
    await home.says('Ana', 'dishes done');
    const approved = await home.says('Pat', 'approve');
    expect(approved.text).toContain('Ana gets 5 points');
    const undone = await home.taps('Pat', approved, 0);
    expect((await home.member('Ana'))?.points).toBe(0);
    expect((await home.taps('Pat', approved, 0)).acted).toBe(false);
    expect((await home.says('Pat', 'undo')).acted).toBe(false);
    expect(undone.text).toMatch(/It is waiting to be checked\..*send your earlier message again/s);
    await home.says('Pat', 'approve');
    expect((await home.member('Ana'))?.points).toBe(5);
  });

  it('keeps the reason for a rejection as it was typed, and says how to pay after all', async () => {
    const home = await chatHome();
    await home.says('Ana', 'dishes done');
    const reply = await home.says('Pat', 'Reject the dishes, the {pans} are STILL <greasy> 🍳');
    expect((await home.share('Dishes', 'Ana')).sent_back.note).toBe('the {pans} are STILL <greasy> 🍳');
    await home.says('Pat', suggestionIn(reply));
    expect(await home.state('Dishes', 'Ana')).toBe('approved');
  });

  it('sends a member to an approver once the claim is approved', async () => {
    const home = await chatHome();
    await home.says('Ana', 'dishes done');
    await home.says('Pat', 'approve');
    const reply = await home.says('Ana', 'undo');
    expect(reply.acted).toBe(false);
    await home.says('Sam', suggestionIn(reply));
    expect(await home.state('Dishes', 'Ana')).toBe('pending');
  });

  it('is not offered after a skip, which is not repeated unasked either', async () => {
    const home = await chatHome();
    await home.says('Pat', 'focus for 1h');
    expect(await home.says('Pat', 'skip the bins')).toMatchObject({
      buttons: [],
      text: expect.stringContaining('cannot'),
    });
    expect((await home.says('Pat', 'undo')).acted).toBe(false);
    expect((await home.says('Pat', 'skip the bins')).acted).toBe(false);
  });
});

it.each([
  'Dr. Smith’s pills',
  'Bins (Tuesday!)',
  'Wash, dry & put away',
  'No screens after 8',
  'Just dance',
  'Don’t forget the keys',
  'Ben’s lunch',
  'Küche putzen',
  '洗碗',
  'Вынести мусор',
  '🐶',
  '15-minute tidy',
  'To do',
  'Help with dinner',
  'Take over the till',
  'Vitamin D',
  'Plan tomorrow',
  'Chore 2',
  'constructor',
])('understands "%s done", which is what it tells people to say', async (name) => {
  const home = await chatHome([daily(name, 'Ana'), daily('Dishes', 'Ana'), daily('Chore 1', 'Ana')]);
  await home.says('Ana', `${name} done`);
  expect(await home.state(name, 'Ana')).toBe('claimed');
});

it.each([
  ['focus for 2h', '2027-03-01T10:00'],
  ['focus 1h30', '2027-03-01T09:30'],
  ['focus for the next 45 minutes', '2027-03-01T08:45'],
  ['focus until 5', '2027-03-01T17:00'],
  ['focus till 9.30', '2027-03-01T09:30'],
  ['focus until 17:30', '2027-03-01T17:30'],
  ['focus until midnight', '2027-03-02T00:00'],
  ['away today', '2027-03-02T00:00'],
  ['away until tomorrow', '2027-03-03T00:00'],
  ['away til firday', '2027-03-06T00:00'],
  ['away until friday 6pm', '2027-03-05T18:00'],
  ['away until monday', '2027-03-09T00:00'],
  ['away, back on thursday', '2027-03-04T00:00'],
  ['away this week', '2027-03-08T00:00'],
  ['away until the 10th', '2027-03-11T00:00'],
  ['away until 10/3', '2027-03-11T00:00'],
  ['away for 3 days', '2027-03-04T08:00'],
  // The clocks go forward on 28 March.
  ['away for 4 weeks', '2027-03-29T07:00'],
])('reads "%s" on the household’s clock', async (text, end) => {
  const home = await chatHome();
  await home.says('Pat', text);
  const pat = await home.member('Pat');
  expect(pat?.focus_until ?? pat?.pause?.until).toBe(berlin(end));
});

it('gives the terms of a takeover', async () => {
  const home = await chatHome();
  const { text } = await home.says('Ana', "i'll take bens bins");
  expect(text).toMatch(/Ben gets the 5 points.*18:00.*left.*Ana 2, Ben 2/s);
});

it('says what is left, with what was taken over and what waits', async () => {
  const home = await chatHome();
  await home.says('Ana', "dishes done, and i'll take bens bins");
  expect((await home.says('Ana', "what's left today?")).text.split('\n')).toEqual([
    'Left for you today:',
    '• Feed the cat, by 18:00',
    '• Bins for Ben, by 18:00',
    'Waiting to be checked:',
    '• Dishes',
  ]);
});

it('speaks of points only where they are kept', async () => {
  expect((await (await chatHome()).says('Ana', 'how many points do i have?')).text).toBe('You have 0 points.');
  const home = await chatHome(undefined, { points: false, approvals: false });
  for (const text of ['dishes done', "i'll take bens bins", 'points', 'help']) {
    expect((await home.says('Ana', text)).text).not.toMatch(/point/i);
  }
});

it('advertises no word that a phone network takes for opting out', () => {
  expect(JSON.stringify(chat)).not.toMatch(/“[^”]*\b(stop|cancel|end|quit|unsubscribe)\b[^”]*”/i);
});

it('keeps a reply within every channel’s bounds, with its way back', async () => {
  const chores = Array.from({ length: 30 }, (_, index) => daily(`Polish trophy ${index} ${'🏆'.repeat(80)}`, 'Ana'));
  const home = await chatHome(chores);
  const replies = [
    await home.says('Ana', 'did all my chores'),
    await home.says('Ana', 'yes'),
    await home.says('Pat', 'approve all'),
  ];
  for (const { text } of replies) expect(text.length).toBeLessThanOrEqual(CHAT_LIMITS.reply);
  expect(replies[0]?.text).toMatch(/yes or no/);
  expect(replies[2]?.text).toMatch(/“undo”/);
  expect((await home.member('Ana'))?.completed).toBe(30);
});

it.each([
  'dishes and '.repeat(70),
  'dishes done '.repeat(70),
  'ok '.repeat(150),
  'did the dishes too too today again as well '.repeat(15),
  'away for 1 2 3 '.repeat(30),
  'qwertyuiopasdf '.repeat(130),
  'a'.repeat(2000),
  '\ud83d"(((\u0000',
])('answers an awkward message in bounded time (%#)', async (text) => {
  const home = await chatHome([...Array.from({ length: 100 }, (_, index) => daily(`Dishes ${index}`, 'Ana'))]);
  const start = process.cpuUsage();
  expect((await home.says('Ana', text)).acted).toBe(false);
  expect(process.cpuUsage(start).user / 1000).toBeLessThan(2000);
});
