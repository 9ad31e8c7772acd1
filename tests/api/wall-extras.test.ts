import { describe, expect, it } from 'vitest';
import { DISHES } from '../support/server.ts';
import { withWall } from '../support/wall.ts';

it('ticks a job’s steps at the wall, behind the member’s PIN, and afresh the next day', async () => {
  const { server, home, tablet, setPin } = await withWall([{ ...DISHES, checklist: ['Wash', 'Dry'] }]);
  const steps = async () => (await tablet.jobs('Ana'))[0]?.steps.map(({ text, ticked }) => `${text} ${ticked}`);
  const [job = expect.fail()] = await tablet.jobs('Ana');
  const tick = async (member: string, done: boolean) =>
    (await tablet.act('tick_step', { chore: job.chore, member, round: job.round, step: job.steps[1]?.id, done })).code;

  expect([await tick('Ana', true), await tick('Ana', true), await tick('Ben', false)]).toEqual([
    undefined,
    undefined,
    'not_assigned',
  ]);
  await setPin('Ana');
  expect(await tick('Ana', false)).toBe('pin_needed');
  expect(await steps()).toEqual(['Wash false', 'Dry true']);
  await home.pat.post('chores/Dishes/complete', { member: 'Ana' });
  await server.at('2027-03-02T08:00');
  expect(await steps()).toEqual(['Wash false', 'Dry false']);
});

describe('a jar at the wall', () => {
  async function saving(reward: object) {
    const { home, tablet, setPin } = await withWall();
    await home.pat.post('rewards', { name: 'Zoo', ...reward });
    await home.ana.post('members/Ana/save_for', { reward: 'Zoo' });
    await home.pat.post('chores/Dishes/complete', { member: 'Ana' });
    const jar = async () => (await tablet.member('Ana')).jar;
    const id = (await jar())?.reward.id;
    const spend = (tap: string) => tablet.act('redeem', { member: 'Ana', reward: id, tap });
    const points = async () => (await home.pat.get('board')).members.find(({ name }) => name === 'Ana').points;
    return { tablet, setPin, jar, spend, points };
  }

  it('cannot be spent until it is full', async () => {
    const { jar, spend, points } = await saving({ cost: 6 });
    expect([(await jar())?.state, (await spend('1')).code, await points()]).toEqual([
      'filling',
      'not_enough_points',
      5,
    ]);
  });

  it('is spent once, however often the tap is sent', async () => {
    const { spend, points } = await saving({ cost: 2, auto_approve: true });
    expect(await spend('1')).toEqual(await spend('1'));
    expect(await points()).toBe(3);
  });

  it('stays full while it waits for an approver, who answers after their PIN', async () => {
    const { tablet, setPin, jar, spend, points } = await saving({ cost: 5 });
    const answer = async (granted: boolean) => {
      const [{ member, reward, request }] = (await tablet.wall()).wishes;
      return (await tablet.act('answer_wish', { member, reward, request, granted })).code;
    };
    await spend('1');
    expect(await jar()).toMatchObject({ state: 'asked', saved: 5 });
    expect(await answer(true)).toBe('pin_needed');
    await setPin('Pat');
    await tablet.unlock('Pat');
    await answer(false);
    expect(await jar()).toMatchObject({ state: 'ready', saved: 5 });
    await spend('2');
    await answer(true);
    expect([await points(), (await tablet.wall()).wishes]).toEqual([0, []]);
  });
});
