import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plannedPools, sharersOf, splitOf } from '../../src/engines/fair-shares/plan.ts';
import { english } from '../../src/locales/translate.ts';
import { starterChore } from '../../src/views/starters.ts';
import { berlin, testServer } from '../support/server.ts';

const DAILY = { due: '2027-03-01T19:00', repeat: 'FREQ=DAILY' };
const TURNS = { ...DAILY, criteria: 'rotation', assignees: ['Ana', 'Ben'] };
const BY_LOAD = { ...TURNS, rotation_pick: 'least_load' };
const own = (name: string, member: string, effort: number) => ({ name, assignees: [member], effort, ...DAILY });

async function home(chores, settings = {}, members = undefined) {
  const server = await testServer();
  const household = await server.household(chores, settings, members);
  const view = (query = '') => household.ana.get(`fair_shares${query}`);
  const planned = async () => (await view()).members.map(({ planned }) => planned.minutes);
  return { ...server, ...household, view, planned };
}

describe('the plan', () => {
  it.each([
    ['each of them', { ...DAILY }, [70, 70]],
    ['together', { ...DAILY, criteria: 'shared' }, [70, 70]],
    ['first come', { ...DAILY, criteria: 'shared_first' }, [35, 35]],
    ['a backup', { ...TURNS, rotation_pick: 'first' }, [70, 0]],
    ['two weekdays', { ...TURNS, repeat: 'FREQ=WEEKLY;BYDAY=MO,TH' }, [10, 10]],
    ['every other week', { ...DAILY, repeat: 'FREQ=WEEKLY;INTERVAL=2' }, [5, 5]],
    ['twice a day', { ...DAILY, repeat: 'FREQ=DAILY;BYHOUR=8,19' }, [140, 140]],
    ['a rule that runs out', { ...DAILY, repeat: 'FREQ=DAILY;COUNT=2' }, [5, 5]],
    ['an interval', { due: DAILY.due, repeat_after: '10d' }, [7, 7]],
    ['any time of day', {}, [70, 70]],
    ['own schedules', { ...DAILY, schedules: { Ben: { ...DAILY, repeat: 'FREQ=WEEKLY' } } }, [70, 10]],
    ['a one-off', { due: DAILY.due }, [0, 0]],
    ['three times a week', { ...DAILY, repeat: 'FREQ=WEEKLY', times: 3 }, [30, 30]],
    ['a season that is months away', { ...DAILY, season: [6, 7] }, [0, 0]],
    ['a season that begins in two weeks', { ...DAILY, season: [{ from: '03-15', until: '10-01' }] }, [35, 35]],
    ['what anyone may do at any time', { assignees: 'anyone' }, [0, 0]],
    ['what anyone must do by a time', { ...DAILY, assignees: 'anyone' }, [35, 35]],
  ])('counts %s', async (_, settings, minutes) => {
    const { planned } = await home([{ name: 'Cook', effort: 70, assignees: ['Ana', 'Ben'], ...settings }]);
    expect(await planned()).toEqual(minutes);
  });

  it('lets turns by load fill up the idlest, by capacity and through overlapping rotations', async () => {
    const members = [{ name: 'Ana' }, { name: 'Ben' }, { name: 'Cy', capacity: 0.5 }, { name: 'Pat', admin: true }];
    const bins = { ...BY_LOAD, name: 'Bins', effort: 20, assignees: ['Ben', 'Cy'] };
    const chores = [own('Dog', 'Ana', 15), { ...BY_LOAD, name: 'Dishes', effort: 15 }, bins];
    const { planned, view } = await home(chores, {}, members);
    expect(await planned()).toEqual([20, 20, 10]);
    expect(await view()).toMatchObject({ verdict: 'even', suggestion: null });
  });

  it('leaves out the ready-made chores that nobody else can do', async () => {
    const personal = (['homework', 'brush_teeth'] as const).map((key) => ({
      ...starterChore(key, english, 'Europe/Berlin', berlin('2027-03-01T08:00')),
      assignees: ['Ana'],
    }));
    const { view } = await home([...personal, { ...TURNS, name: 'Dishes' }]);
    expect(await view()).toMatchObject({ verdict: 'even', suggestion: null });
  });

  it('suggests nothing about a chore that is out of season, or open to anyone', async () => {
    const lawn = { ...own('Lawn', 'Ana', 90), season: [6, 7] };
    const { view } = await home([lawn, { ...TURNS, name: 'Dishes' }]);
    expect(await view()).toMatchObject({ verdict: 'even', suggestion: null });

    const open = { ...DAILY, name: 'Dishes', effort: 40, assignees: 'anyone' };
    const uneven = await home([own('Dog', 'Ana', 40), open]);
    expect((await uneven.view()).suggestion.chore).toBe((await uneven.ana.get('chores/Dog')).id);
  });

  it('includes approvers with no chore only where nothing is checked', async () => {
    expect(await (await home([own('Dog', 'Ana', 20)])).planned()).toEqual([20, 0]);
    expect(await (await home([own('Dog', 'Ana', 20)], { approvals: false })).planned()).toEqual([20, 0, 0, 0]);
  });
});

describe('lately', () => {
  it('is per day at home, and empty for someone who has not been', async () => {
    const members = [{ name: 'Ana' }, { name: 'Ben' }, { name: 'Cy', paused: true }, { name: 'Pat', admin: true }];
    const { ana, ben, pat, at, view } = await home([own('Dog', 'Ana', 30), own('Cat', 'Ben', 10)], {}, members);
    await ana.post('chores/Dog/claim', { member: 'Ana' });
    await ben.post('chores/Cat/claim', { member: 'Ben' });
    await at('2027-03-02T00:00');
    await pat.post('members/Ben/pause', { until: '2027-03-10' });
    await pat.post('members/Ben/pause', { until: '2027-03-02' });
    await at('2027-03-03T08:00');
    expect((await view()).members).toMatchObject([
      { days_at_home: 3, lately: { minutes: 10, fair: 7.5 }, load: 20 },
      { days_at_home: 2, lately: { minutes: 5, fair: 7.5 }, load: 10 },
      { lately: null, load: 0 },
    ]);
  });

  it('counts 28 days, of which the clocks changing takes nothing, and keeps twelve weeks', async () => {
    const { id, pat, at, view, households } = await home([{ name: 'Dog', assignees: ['Ana'], effort: 28 }]);
    await pat.post('chores/Dog/complete', { member: 'Ana' });
    await pat.post('members/Ana/pause', { until: '2027-03-02' });
    await at('2027-04-05T08:00');
    await pat.post('chores/Dog/complete', { member: 'Ana' });
    expect((await view()).members[0]).toMatchObject({ days_at_home: 28, lately: { minutes: 1 } });
    await at('2027-05-26T08:00');
    await pat.post('chores/Dog/complete', { member: 'Ana' });
    const { workload } = (await households.read(id)).household.members[0];
    expect(workload).toEqual({ joined: '2027-03-01', done: { '2027-04-05': 28, '2027-05-26': 28 }, pauses: [] });
  });
});

describe('loads that are nearly equal', () => {
  const anyTime = { reset: 'upon_completion' };

  /** Ana works 20 minutes and Ben 10 on each of the first days of March. In April, Ana does 100 and Ben `lately`. */
  async function turnAfter(daysInMarch: number, lately: number, today = '2027-04-20') {
    const { pat, at } = await home([
      { name: 'Dishes', ...anyTime, assignees: ['Ana', 'Ben'], criteria: 'rotation', rotation_pick: 'least_load' },
      ...Object.entries({ Ana: 20, Ben: 10 }).map(([name, effort]) => ({
        name,
        assignees: [name],
        effort,
        ...anyTime,
      })),
    ]);
    for (let day = 1; day <= daysInMarch; day += 1) {
      await at(`2027-03-${String(day).padStart(2, '0')}T09:00`);
      for (const member of ['Ana', 'Ben']) await pat.post(`chores/${member}/complete`, { member });
    }
    await at(`${today}T09:00`);
    for (const [member, effort] of Object.entries({ Ana: 90, Ben: lately })) {
      await pat.send('PATCH', `chores/${member}`, { effort });
      await pat.post(`chores/${member}/complete`, { member });
      await pat.send('DELETE', `chores/${member}`);
    }
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    const { turn } = await pat.get('chores/Dishes');
    return (await pat.get(`members/${turn}`)).name;
  }

  it.each([
    ['are decided by twelve weeks', 14, 108, undefined, 'Ben'],
    ['are at most 8% apart', 14, 109, undefined, 'Ana'],
    ['are taken as they are after a few days of work', 12, 101, undefined, 'Ana'],
    ['are taken as they are in the first 28 days', 14, 241, '2027-03-28', 'Ana'],
    ['know nothing of the thirteenth week', 14, 101, '2027-06-06', 'Ana'],
  ])('%s', async (_, daysInMarch, lately, today, turn) => {
    expect(await turnAfter(daysInMarch, lately, today)).toBe(turn);
  });
});

describe('turns by load', () => {
  it('are foretold by the board and the preview as they then come', async () => {
    const { pat, at, idOf } = await home([
      { ...BY_LOAD, name: 'Dishes', assignees: ['Ben', 'Ana'] },
      { name: 'Attic', assignees: ['Ana'], effort: 15, due: '2027-06-01' },
    ]);
    const dishes = async () => (await pat.get('board')).chores[0];
    const expected = ['Ben', 'Ben', 'Ana', 'Ben'].map(idOf);
    const { turns } = (await pat.post('preview', { chore: 'Dishes', settings: {} })).body;
    expect(turns.flatMap(({ members }) => members)).toEqual(expected.slice(0, 3));
    for (const day of [1, 2, 3]) {
      await at(`2027-03-0${day}T12:00`);
      expect(await dishes()).toMatchObject({ turn: expected[day - 1], next_turn: expected[day] });
      await pat.post('chores/Dishes/complete', { member: expected[day - 1] });
    }
  });
});

describe('the suggestion', () => {
  const chores = [own('Dog', 'Ana', 20), { ...TURNS, name: 'Dishes', effort: 30 }];

  it('says one change and its effect, and another if that chore is to stay', async () => {
    const { view } = await home(chores);
    const { suggestion } = await view();
    expect(suggestion).toMatchObject({
      sentence: 'Give each turn at Dishes to whoever has had the least work.',
      effect: 'In minutes a day, that takes Ana from 35 to 25 and Ben from 15 to 25.',
      changes: { rotation_pick: 'least_load' },
    });
    expect((await view(`?keep=${suggestion.chore}`)).suggestion.sentence).toMatch(/^Let Ana and Ben take turns at Dog/);
  });

  it('hands nothing to someone who is away', async () => {
    const { view, pat } = await home([own('Dog', 'Ana', 20)]);
    await pat.post('members/Ben/pause', {});
    expect(await view()).toMatchObject({ verdict: 'uneven', suggestion: null });
  });

  it('comes true when it is lived for four weeks', async () => {
    const { view, pat, clock } = await home(chores);
    const { chore, changes, planned } = (await view()).suggestion;
    await pat.send('PATCH', `chores/${chore}`, changes);
    for (let day = 0; day < 28; day += 1) {
      await clock.advanceTo(berlin('2027-03-01T12:00') + day * 86_400_000);
      for (const share of (await pat.get('board')).chores.flatMap(({ shares }) => shares)) {
        if (share.open) await pat.post(`chores/${share.chore}/complete`, { member: share.member });
      }
    }
    // To within one turn at the dishes.
    for (const { member, lately } of (await view()).members) {
      expect(Math.abs(lately.minutes - planned[member])).toBeLessThan(30 / 28);
    }
  });

  const NAMES = ['Ana', 'Ben', 'Pat', 'Sam'];
  const PICKS = ['order', 'least_done', 'first', 'least_load'];
  const anyHome = fc.record({
    capacities: fc.array(fc.constantFrom(1, 1, 0.5, 0.25), { minLength: 4, maxLength: 4 }),
    chores: fc.array(
      fc.record({
        effort: fc.integer({ min: 5, max: 60 }),
        assignees: fc.shuffledSubarray(NAMES, { minLength: 1 }),
        criteria: fc.constantFrom('independent', 'shared', 'shared_first', 'rotation', 'rotation'),
        rotation_pick: fc.constantFrom(...PICKS),
        repeat: fc.constantFrom('FREQ=DAILY', 'FREQ=WEEKLY', 'FREQ=WEEKLY;BYDAY=MO,TH'),
      }),
      { minLength: 2, maxLength: 6 },
    ),
  });

  /** Found by trying every list of members, and keeping those that are one step from the chore's own. */
  function singleChanges(settings, ids: string[]) {
    const { assignees, criteria } = settings;
    const lists = (rest: string[]) => [
      [],
      ...rest.flatMap((id) => lists(rest.filter((other) => other !== id)).map((tail) => [id, ...tail])),
    ];
    return lists(ids).flatMap((list: string[]) => {
      const added = list.filter((id) => !assignees.includes(id)).length;
      const removed = assignees.filter((id) => !list.includes(id)).length;
      if (list.length === 0 || added > 1 || removed > 1) return [];
      if (criteria === 'rotation' && added + removed === 0) {
        return [{ assignees: list }, { rotation_pick: 'least_load' }];
      }
      if (criteria === 'rotation' || criteria === 'shared_first' || added === removed) return [{ assignees: list }];
      const rotations = PICKS.map((rotation_pick) => ({ assignees: list, criteria: 'rotation', rotation_pick }));
      return assignees.length === 1 ? rotations : [];
    });
  }

  /** The variance of minutes over capacity, weighted by capacity. */
  function spread(household, now: number) {
    const split = splitOf(sharersOf(household), plannedPools(household, now));
    const sum = (of) => household.members.reduce((all, { id, capacity }) => all + of(split.get(id), capacity), 0);
    const mean = sum((minutes) => minutes) / sum((_, capacity) => capacity);
    return sum((minutes, capacity) => capacity * (minutes / capacity - mean) ** 2);
  }

  it('is the best of all single changes, and does what it promises', async () => {
    const server = await testServer();
    let suggested = 0;
    for (const { capacities, chores } of fc.sample(anyHome, { seed: 4, numRuns: 60, unbiased: true })) {
      const { id, pat } = await server.household(
        chores.map((chore, index) => ({ ...DAILY, ...chore, name: `Chore ${index}` })),
        { approvals: false },
        NAMES.map((name, index) => ({ name, admin: name === 'Pat', capacity: capacities[index] })),
      );
      const { household, now } = await server.households.read(id);
      const ids = household.members.map((member) => member.id);
      const spreads = household.chores.flatMap((chore) =>
        singleChanges(chore.settings, ids).map((change) => {
          const changed = { ...chore, settings: { ...chore.settings, ...change } };
          return spread({ ...household, chores: household.chores.map((one) => (one === chore ? changed : one)) }, now);
        }),
      );
      const least = Math.min(...spreads);
      const { verdict, suggestion } = await pat.get('fair_shares');
      if (!suggestion) {
        expect(verdict === 'even' || least > spread(household, now) * 0.98).toBe(true);
        continue;
      }
      suggested += 1;
      expect((await pat.send('PATCH', `chores/${suggestion.chore}`, suggestion.changes)).status).toBe(200);
      expect(spread((await server.households.read(id)).household, now)).toBeCloseTo(least, 2);
      const { members } = await pat.get('fair_shares');
      expect(Object.fromEntries(members.map(({ member, planned }) => [member, planned.minutes]))).toEqual(
        suggestion.planned,
      );
    }
    expect(suggested).toBeGreaterThan(40);
  });
});
