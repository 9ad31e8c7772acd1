import { describe, expect, it } from 'vitest';
import { expectRoundTrip, importAndExport } from '../formats/round-trip.ts';
import { berlin } from '../support/server.ts';
import { family, liveWeek, must, shop } from './points-life.ts';

describe('the ledger', () => {
  it('keeps every row under its name of that day, with the balance after it, page by page', async () => {
    const { server, home } = await family({ missed_penalty: 0 });
    await shop(home);
    await must(home.pat, 'rewards/Kite', { name: 'Glider' }, 'PATCH');
    await must(home.pat, 'presets/Kindness', {}, 'DELETE');
    await must(home.pat, 'members/Ben/adjust', { points: 1 });
    await server.at('2027-03-26T08:00');

    const rows = [];
    for (let before = 1_000_000; before !== null; ) {
      const page = await home.ana.get(`ledger?member=Ana&limit=3&before=${before}`);
      rows.push(...page.entries);
      before = page.next;
    }
    expect(
      rows.reverse().map(({ sentence, amount, balance, can_reverse }) => [sentence, amount, balance, can_reverse]),
    ).toEqual([
      ['Opening balance', 40, 40, false],
      ['Kindness', 1, 41, true],
      ['Rudeness', -2.5, 38.5, true],
      ['Changed by hand', 1000, 1038.5, false],
      ['Changed by hand, undone', -1000, 38.5, false],
      ['Paid out as €1.25', -12.5, 26, true],
      ['Kite', -3, 23, true],
      ['Kite', -3, 20, true],
    ]);
    expect((await home.pat.get('ledger?limit=2')).entries.map(({ balance }) => balance)).toEqual([41, 20]);
    expect(await home.ana.get('members/Ana')).toMatchObject({
      points: 20,
      available: 17,
      earned: 41,
      worth: { amount: 1.7, currency: 'EUR' },
    });
  });

  it('has a row for a free reward, so that one given by mistake can be taken back, even in debt', async () => {
    const { ana, pat } = (await family({}, { points: -1 })).home;
    await must(pat, 'rewards', { name: 'Hug', cost: 0, stock: 1 });
    const { entry } = await must(pat, 'rewards/Hug/grant', { member: 'Ana' });
    expect((await ana.get('shop')).rewards).toMatchObject([{ left: 0 }]);
    await must(pat, 'ledger/reverse', { entry });
    expect((await pat.post('ledger/reverse', { entry })).body.code).toBe('already_reversed');

    expect((await ana.get('shop')).rewards).toMatchObject([{ left: 1 }]);
    expect((await ana.get('ledger?member=Ana&limit=2')).entries).toMatchObject([
      { sentence: 'Hug, undone', amount: 0, balance: -1 },
      { sentence: 'Hug', amount: 0, balance: -1, reversed: true },
    ]);
    expect((await ana.get('members/Ana/inbox')).messages[0].text).toBe('Pat undid “Hug”.');
    expect((await ana.get('history')).entries[0].sentence).toBe('Pat undid “Hug” for Ana.');
  });

  it('refuses a misspelt member, whose empty list would pass for an answer', async () => {
    expect((await (await family()).home.pat.get('ledger?member=Anna')).code).toBe('unknown_member');
  });

  it('reverses no row of another household', async () => {
    const { server, home } = await family();
    const { entry } = await must(home.pat, 'members/Ana/adjust', { points: 1 });
    expect((await (await server.household()).pat.post('ledger/reverse', { entry })).body.code).toBe('not_found');
  });
});

it('refuses bad input by its cause, and changes nothing', async () => {
  const { home } = await family();
  await shop(home);
  const before = await home.sam.get('export');
  for (const [path, body, detail] of [
    ['members/Ana/adjust', { points: 0 }, /must not be 0/],
    ['members/Ana/adjust', { points: 0.001 }, /at most two decimals/],
    ['members/Ana/adjust', { points: '5' }, /must be a number/],
    ['members/Ana/adjust', { points: 1e300 }, /must be at most/],
    ['members/Zed/adjust', { points: 1 }, /no member “Zed”/],
    ['members/Ana/apply', { preset: 'Luck' }, /no bonus or penalty “Luck”/],
    ['members/Ana/pay_out', { points: -1 }, /“points” must be/],
    ['rewards', { name: 'kite', cost: 1 }, /already in use/],
    ['rewards', { name: 'Ball', cost: -1 }, /“cost” must be at least 0/],
    ['rewards', { name: 'Ball', cost: 1, stock: 1.5 }, /whole number/],
    ['rewards', { name: 'Ball', cost: 1, costs: { Zed: 1 } }, /no member “Zed”/],
    ['rewards', { name: 'Ball', cost: 1, members: ['Ana', 'ana'] }, /lists Ana twice/],
    ['presets', { kind: 'penalty', name: 'Kindness', points: 1 }, /already in use/],
    ['presets', { kind: 'penalty', name: 'Noise', points: 0 }, /“points” must be more than 0/],
    ['rewards/Kite/approve', { member: 'Ana', request: 'answered' }, /no such request/],
  ] as const) {
    expect((await home.pat.post(path, body)).body.detail, JSON.stringify(body)).toMatch(detail);
  }
  expect(await home.sam.get('export')).toEqual(before);
});

describe('an export', () => {
  const now = berlin('2027-03-08T08:30');

  it('keeps rewards, presets, requests, savings and the ledger', async () => {
    const { server, home } = await family();
    await shop(home);
    await liveWeek(server, home, 1);
    const file = await home.sam.get('export');
    const restored = await importAndExport(file, now);
    expect(file.state.household.shop.requests).toHaveLength(1);
    expect(restored.state.household.shop).toEqual(file.state.household.shop);
    expect(restored.state.ledger).toEqual(file.state.ledger);
    await expectRoundTrip(restored, now);
  });

  it.each([true, false])('names the shop as a household file would, with points: %s', async (points) => {
    const { home } = await family();
    await shop(home);
    await must(home.sam, '', { points }, 'PATCH');
    const { state: _state, ...file } = await home.sam.get('export');
    expect(await importAndExport(file, now)).toMatchObject({
      household: { points, pocket_money: { rate: 0.1, currency: 'EUR' } },
      members: [{ points: 20 }, { points: 40 }, { points: 0 }, { points: 0 }],
      rewards: [{ name: 'Kite', cost: 3, stock: 7, members: ['Ana', 'Ben'], costs: { Ben: 2 } }],
      bonuses: [{ name: 'Kindness', points: 1 }],
      penalties: [{ name: 'Rudeness', points: 2.5 }],
    });
  });
});
