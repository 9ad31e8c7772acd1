import { describe, expect, it } from 'vitest';
import type { HouseholdSettings } from '../../src/schema/settings.ts';
import { berlin } from '../support/server.ts';
import { chatHome, suggestionIn } from './home.ts';
import { phrasesIn } from './phrases.ts';

/** Ana has 30 points, each worth ten cents. */
async function shopHome(settings: Partial<HouseholdSettings> = {}) {
  const home = await chatHome(undefined, { pocket_money: { rate: 0.1, currency: 'EUR' }, ...settings });
  await home.run('add_reward', { name: 'Film night', cost: 20 });
  await home.run('add_reward', { name: 'Sticker', cost: 1, auto_approve: true, stock: 1 });
  await home.run('add_reward', { name: 'New bike', cost: 500 });
  await home.run('add_preset', { kind: 'bonus', name: 'Kindness', points: 3 });
  await home.run('add_preset', { kind: 'penalty', name: 'Swearing', points: 4 });
  await home.run('adjust', { member: 'Ana', points: 30 });
  return {
    ...home,
    hears: async (name: string, text: string) => (await home.says(name, text)).text,
    balance: async (name = 'Ana') => (await home.member(name))?.points,
    requests: async () => (await home.household()).shop.requests.length,
  };
}

async function withGoals(home: Awaited<ReturnType<typeof shopHome>>) {
  await home.run('add_goals', {
    goals: [
      { name: 'Bronze', metric: 'points', threshold: 10 },
      { name: 'Silver', metric: 'points', threshold: 100 },
      { name: 'Busy bee', metric: 'completions', threshold: 2, every: 'week', prize: { points: 7 } },
    ],
  });
  return home;
}

describe('a member', () => {
  it('sees the balance and the shop, and can do what the reply suggests', async () => {
    const home = await shopHome();
    const shop = await home.says('Ana', 'what can i afford?');
    expect(shop.text.split('\n')).toEqual([
      'You have 30 points. That is worth €3.00 in pocket money.',
      '• Sticker: 1 point',
      '• Film night: 20 points',
      '• New bike: 500 points (470 points to go)',
      'To ask for one, say “redeem Sticker”.',
    ]);
    expect(await home.hears('Ana', suggestionIn(shop))).toContain(
      '“Sticker” is yours, for 1 point. You now have 29 points.',
    );
    expect(await home.hears('Ana', 'redeem sticker')).toContain('Sticker: 1 point (none left)');
    expect(await home.balance()).toBe(29);
  });

  it('holds points with a request, cannot spend them twice, and withdraws it', async () => {
    const home = await shopHome();
    await home.says('Ana', 'can i have film night?');
    expect(await home.hears('Ana', 'my balance')).toContain('Requests hold 20 points, which leaves 10 points.');
    expect((await home.says('Ana', 'redeem film night')).acted).toBe(false);
    expect(await home.hears('Ana', "what's waiting")).toContain('Reward: Film night, for 20 points');
    expect(await home.hears('Ana', 'cancel film night')).toContain('Nothing was spent.');
    expect([await home.requests(), await home.balance()]).toEqual([0, 30]);
  });

  it('saves for a reward, and stops', async () => {
    const home = await shopHome();
    await home.says('Ana', "i'm saving up for the bike");
    expect(await home.hears('Ana', 'what am i saving for?')).toContain('“New bike”: 470 points to go.');
    await home.says('Ana', 'stop saving');
    expect(await home.hears('Ana', 'points')).not.toContain('bike');
  });

  it.each([
    'give me 5 points',
    'give ben the kindness bonus',
    'pay out ana',
    'grant me film night',
    'approve film night',
  ])('gets nowhere with "%s", and then yes', async (text) => {
    const home = await shopHome();
    await home.says('Ana', 'redeem film night');
    for (const words of [text, 'yes']) expect((await home.says('Ana', words)).acted).toBe(false);
  });
});

describe('a request for a reward', () => {
  it('is approved by its button once, and the button never fits the next', async () => {
    const home = await shopHome();
    await home.run('adjust', { member: 'Ana', points: 30 });
    await home.says('Ana', 'redeem film night');
    const [approve = ''] = home.buttonsTo('Pat');
    expect((await home.send('Ben', { button: approve })).acted).toBe(false);
    expect((await home.send('Pat', { button: approve })).text).toContain('Ana now has 40 points.');
    await home.says('Ana', 'redeem film night');
    expect((await home.send('Sam', { button: approve })).acted).toBe(false);
    expect([await home.requests(), await home.balance()]).toEqual([1, 40]);
  });

  it('is refused by its button, or with a reason, and can be granted after all', async () => {
    const home = await shopHome();
    await home.says('Ana', 'redeem film night');
    expect((await home.send('Pat', { button: home.buttonsTo('Pat')[1] ?? '' })).text).toContain('Turned down');
    await home.says('Ana', 'redeem film night');
    const refused = await home.says('Pat', "decline film night, it's a school night");
    expect(refused.text).toContain("Your note: “it's a school night”");
    expect(await home.balance()).toBe(30);
    await home.says('Pat', suggestionIn(refused));
    expect(await home.balance()).toBe(10);
  });

  it('is approved at the price that it was made at', async () => {
    const home = await shopHome();
    await home.says('Ana', 'redeem film night');
    await home.run('edit_reward', { reward: 'Film night', cost: 25 });
    expect(await home.hears('Pat', 'approve film night')).toContain('for 20 points. Ana now has 10 points.');
  });

  it('is not answered by a yes that was sent before it', async () => {
    const home = await shopHome();
    await home.at('2027-03-01T09:00');
    await home.says('Ana', 'redeem film night');
    for (const text of ['approve film night', 'approve all', 'yes'])
      expect((await home.send('Pat', { text, sent_at: berlin('2027-03-01T08:30') })).acted).toBe(false);
  });

  it('is told from a waiting claim by a question', async () => {
    const home = await shopHome();
    await home.says('Ana', 'dishes done');
    await home.says('Ana', 'redeem film night');
    const question = await home.says('Pat', 'approved');
    expect(question.buttons.map(({ label }) => label)).toEqual(['1. The chore', '2. The reward', 'Neither']);
    await home.says('Pat', 'the reward');
    expect([await home.balance(), await home.state('Dishes', 'Ana')]).toEqual([10, 'claimed']);
  });
});

describe('an approver', () => {
  it.each([
    ['give ana 5 points for helping gran', 35, 'Gave Ana 5 points. Your note: “helping gran” Ana now has 35 points.'],
    ['take 40 points off ana', -10, 'Took 40 points from Ana.'],
    ['kindness bonus for ana', 33, 'Gave Ana 3 points for “Kindness”.'],
    ['give ana the swearing penalty', 26, 'Took 4 points from Ana for “Swearing”.'],
    ['pay out €2 to ana', 10, 'Recorded that Ana was paid €2.00 for 20 points.'],
    ['pay ana her pocket money', 0, 'Recorded that Ana was paid €3.00 for 30 points.'],
    ['grant ana film night', 10, 'Gave Ana “Film night”, for 20 points.'],
  ])('says "%s", and undoes it once', async (text, balance, said) => {
    const home = await shopHome();
    const reply = await home.says('Pat', text);
    expect([reply.text, await home.balance()]).toEqual([expect.stringContaining(said), balance]);
    await home.taps('Pat', reply, 0);
    await home.taps('Pat', reply, 0);
    await home.says('Pat', 'undo');
    expect(await home.balance()).toBe(30);
  });

  it('looks after the members’ points without having any', async () => {
    const home = await shopHome();
    await home.run('edit_member', { member: 'Pat', uses_points: false });
    await home.says('Ana', 'redeem film night');
    for (const text of ['approve film night', 'give ana 2 points']) await home.says('Pat', text);
    expect(await home.hears('Pat', "ana's balance")).toContain('Ana has 12 points.');
    expect(await home.hears('Pat', 'my balance')).toBe('That is not in use here, so nothing changed.');
    const help = await home.hears('Pat', 'help');
    expect(help).toContain('Give Ana 2 points');
    expect(help).not.toContain('My balance');
  });

  it('sees everyone’s balance, and is told when words about points did nothing', async () => {
    const home = await shopHome();
    const balances = 'Balances:\n• Ana: 30 points\n• Ben: 0 points';
    for (const text of ['points', 'who has the most points?']) expect(await home.hears('Pat', text)).toBe(balances);
    expect(await home.hears('Pat', "set ana's points to 10")).toBe(
      `I did not quite follow that, so nothing changed.\n${balances}`,
    );
    expect(await home.hears('Pat', 'my points')).toBe('You have 0 points.');
  });

  it('gives every member points after one yes', async () => {
    const home = await shopHome();
    await home.says('Pat', 'give everyone 2 points');
    await home.says('Pat', 'yes');
    expect(await Promise.all(['Ana', 'Ben', 'Pat'].map(home.balance))).toEqual([32, 2, 0]);
  });

  it('approves a reward at another price', async () => {
    const home = await shopHome();
    await home.says('Ana', 'redeem film night');
    expect(await home.hears('Pat', 'approve film night for 15 points')).toContain(
      'for 15 points. Ana now has 15 points.',
    );
  });

  it('approves at another amount, and takes back that amount', async () => {
    const home = await shopHome();
    await home.says('Ana', 'dishes done');
    expect(await home.hears('Pat', 'approve the dishes for 2 points')).toContain('Ana gets 2 points.');
    expect(await home.balance()).toBe(32);
    await home.says('Pat', 'undo');
    expect(await home.balance()).toBe(30);
  });

  it('pays out neither what is held nor more than the question said', async () => {
    const home = await shopHome();
    await home.says('Ana', 'redeem film night');
    expect((await home.says('Pat', 'pay out €2 to ana')).acted).toBe(false);
    expect(await home.hears('Pat', 'i paid ana her pocket money')).toContain('Shall I record that Ana was paid €1.00');
    await home.run('adjust', { member: 'Ana', points: 50 });
    await home.says('Pat', 'yes');
    expect(await home.balance()).toBe(70);
  });

  it.each([
    'give ana 5000 points',
    'give ana 5',
    'give ana €2',
    'ana gets 5 points',
    'give ana film night',
    'pay ana 2',
  ])('is asked before "%s", and a later ok does nothing', async (text) => {
    const home = await shopHome();
    expect(await home.says('Pat', text)).toMatchObject({ acted: false, text: expect.stringMatching(/^Shall I/) });
    await home.says('Pat', "what's left?");
    await home.says('Pat', 'ok');
    expect(await home.balance()).toBe(30);
  });
});

it('asks before it takes points for a reason that could be a joke', async () => {
  const home = await shopHome();
  expect(await home.hears('Pat', 'take 5 points from ana for lying')).toContain('Shall I take 5 points from Ana?');
  await home.says('Pat', 'yes');
  expect(await home.balance()).toBe(25);
});

describe('the figures', () => {
  it('give rank and goals, and celebrate a win', async () => {
    const home = await withGoals(await shopHome());
    await home.says('Pat', "mark ana's dishes as done");
    const goals = await home.hears('Ana', 'my goals');
    expect(goals).toMatch(/^Your rank is Bronze\. .*65 points.*Silver.*\nYour goals:\n• Busy bee: 1 of 2/);
    for (const text of ['what rank am i?', 'goals', 'how many points until the next rank'])
      expect(await home.hears('Ana', text)).toBe(goals);
    for (const text of ["how's busy bee going", 'how far to busy bee', 'what do i get for busy bee?'])
      expect(await home.hears('Ana', text)).toBe(
        'Your goals:\n• Busy bee: 1 of 2 chores. Do 2 chores in a week. Wins 7 points.',
      );
    expect(await home.hears('Ana', 'how close am i to silver?')).toMatch(
      /^Your rank is Bronze\. 65 points to Silver\./,
    );
    for (const text of ['goals', 'how are the goals going?'])
      expect(await home.hears('Pat', text)).toMatch(/^Ana’s rank is Bronze.*Ben’s goals:\n• Busy bee: 0 of 2 chores$/s);
    expect(await home.hears('Pat', 'my goals')).toContain('Your goals:');
    expect(await home.hears('Pat', "mark ana's cat as done")).toContain(
      '🎉 Ana has reached “Busy bee” and won 7 points!',
    );
    expect(await home.hears('Pat', 'undo')).toContain('That takes back Ana’s “Busy bee”.');
    expect(await home.balance()).toBe(35);
  });

  it('say a team’s win once, and what a rank takes to keep', async () => {
    const home = await shopHome();
    await home.run('add_goals', {
      goals: [
        { name: 'Team', together: true, members: ['Ana', 'Ben'], prize: { points: 2 } },
        { name: 'Bronze', metric: 'points', threshold: 10, upkeep: { points: 20, every: 'week' } },
      ],
    });
    const won = await home.hears('Pat', "mark ana's dishes as done");
    expect(won.match(/🎉.*!/g)).toEqual(['🎉 Ana and Ben have reached “Team” and won 2 points each!']);
    expect(await home.hears('Pat', 'undo')).toContain('“Dishes”. That takes back “Team” from Ana and Ben.');
    expect(await home.hears('Ana', 'my rank')).toContain('0 of 20 points by 8 March to keep Bronze.');
  });

  it('give this week and the last, for a member or for all', async () => {
    const home = await shopHome();
    await home.says('Pat', "mark ana's dishes as done");
    for (const text of ['how was my week?', 'how many points did i earn this week'])
      expect(await home.hears('Ana', text)).toMatch(/Ana: 1 done.*35 points/);
    await home.says('Pat', "mark ben's bins as done");
    await home.at('2027-03-08T08:00');
    expect(await home.hears('Ana', 'my week')).not.toContain('1 done');
    expect(await home.hears('Pat', 'how did we do last week?')).toMatch(/Ana: 1 done.*\nBen: /);
  });

  it('give the split of the work, where the household shows it', async () => {
    const shown = await shopHome({ show_fair_shares: true });
    expect(await shown.hears('Ben', 'is the work fair?')).toMatch(/• Ana: 20 planned.*\n• Ben: 10 planned/);
    const hidden = await shopHome({ show_fair_shares: false });
    expect(await hidden.hears('Ben', 'is the work fair?')).not.toContain('Ana');
  });
});

describe('with points off', () => {
  const TRACES =
    /point|reward|bonus|penalt|balance|goal|rank|prize|shop|redeem|afford|saving|pocket|€|film|sticker|bike|bronze|busy bee/i;
  const sweep = [
    ...phrasesIn('points'),
    ...['help', "what's left?", "what's waiting?", 'my week', 'how did we do this week?', 'who does the most?'],
    ...[
      'leaderboard',
      'points',
      'redeem',
      'how close am i to silver',
      'stats',
      'my balance',
      'rewards',
      'my goals',
      'what rank is ana',
      "show ana's points",
      'how much is film night',
    ],
    ...["i'll take bens bins", 'hand it back', 'dishes done', 'approve the dishes for 3 points', 'approve all', 'undo'],
    ...['approve film night', 'yes', "mark ana's cat as done", 'undo', 'undo', 'skip the bins', 'takeovers'],
  ];

  it.each([
    ['the household', ['Ana', 'Pat'], 'configure', { points: false }],
    ['one member', ['Ana'], 'edit_member', { member: 'Ana', uses_points: false }],
  ] as const)('for %s, no reply or button mentions them, and none move', async (_, names, type, args) => {
    const home = await withGoals(await shopHome({ show_fair_shares: true }));
    // Left over from before: a request and its buttons, an open question, and something to undo.
    await home.says('Ana', 'redeem film night');
    const buttons = [...home.buttonsTo('Pat'), (await home.says('Pat', 'give ana 2 points')).buttons[0]?.id ?? ''];
    await home.says('Pat', 'give ana 5');
    await home.run(type, args);

    const inputs = [{ text: 'yes' }, ...buttons.map((button) => ({ button })), ...sweep.map((text) => ({ text }))];
    const moved: string[] = [];
    home.households.onCommit(({ history }) => {
      moved.push(
        ...history.map(({ signal }) => signal.type).filter((one) => /^(reward|points|preset|saving|entry)_/.test(one)),
      );
    });
    for (const input of inputs) {
      for (const name of names) {
        const { text, buttons } = await home.send(name, input);
        expect([text, ...buttons.map(({ label }) => label)].join(' '), JSON.stringify(input)).not.toMatch(TRACES);
      }
    }
    expect(moved).toEqual([]);
  });
});
