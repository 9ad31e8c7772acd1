import { expect, it } from 'vitest';
import { testServer } from '../support/server.ts';

const WEEKLY = { criteria: 'rotation', rotation_pick: 'calendar', due: '2027-03-04', repeat: 'FREQ=WEEKLY' };

it('shows overrides and holidays alike in the rota, the preview and history', async () => {
  const { pat, ana, ben, idOf } = await (await testServer()).household();
  const { chore } = (await pat.post('chores', { name: 'Recycling', assignees: ['Ana', 'Ben'], ...WEEKLY })).body;
  await pat.post('chores/Recycling/override', { occurrence: '2027-03-11', skip: true });
  await pat.post('chores/Recycling/override', { occurrence: '2027-03-18', due: '2027-03-19T08:00', to: 'Ben' });
  await pat.post('members/Ben/pause', { from: '2027-03-25', until: '2027-03-25', chores: ['Recycling'] });

  const { turns } = await ana.get('rota?days=28&only=rotation');
  const [first, second] = [idOf('Ana'), idOf('Ben')];
  expect(turns.filter((turn: { chore: string }) => turn.chore === chore)).toMatchObject([
    { day: '2027-03-04', members: [first], given: false },
    { day: '2027-03-19', occurrence: '2027-03-18', members: [second], given: true },
    { day: '2027-03-25', members: [first], given: false },
    { day: '2027-03-11', members: [], skipped: true },
  ]);
  expect((await pat.post('preview', { chore, settings: {} })).body.turns).toEqual([
    { due: '2027-03-04', members: [first] },
    { due: '2027-03-19T08:00', members: [second] },
    { due: '2027-03-25', members: [first] },
  ]);
  expect((await ana.get('rota?from=2028-01-01')).code).toBe('invalid_request');

  const swap = { occurrence: '2027-03-04', member: 'Ana', for_occurrence: '2027-03-18' };
  expect((await ben.post('chores/Recycling/offer_swap', swap)).body.code).toBe('not_yourself');
  await ana.post('chores/Recycling/offer_swap', swap);
  const answer = { occurrence: '2027-03-04', member: 'Ben', agree: true };
  expect((await ana.post('chores/Recycling/answer_swap', answer)).body.code).toBe('not_yourself');
  await ben.post('chores/Recycling/answer_swap', answer);
  expect((await ben.get('chores/Recycling/shares/Ben/why')).sentence).toContain('swapped or given to Ben');
  const { entries } = await pat.get('history?limit=7');
  expect(entries.map(({ sentence }: { sentence: string }) => sentence).reverse()).toEqual([
    'Recycling for 11 March is skipped.',
    'Recycling for 18 March is moved to 19 March at 08:00, and goes to Ben.',
    'Ben will be let off Recycling from 25 March until the end of 25 March.',
    'Ana offered Ben Recycling on 4 March for Recycling on 18 March.',
    'Ana and Ben swapped Recycling on 4 March for Recycling on 18 March.',
    'Recycling for 4 March is at its usual time, and goes to Ben.',
    'Recycling for 18 March is moved to 19 March at 08:00, and goes to Ana.',
  ]);
});

it('says who is away in a week, and puts swaps and requests before whoever answers them', async () => {
  const { pat, ana, ben, idOf } = await (await testServer()).household();
  await pat.post('book_holiday', { members: ['Ana', 'Ben'], from: '2027-03-10', until: '2027-03-16' });
  await pat.send('PATCH', 'members/Ben', { away: { start: '2027-03-19T16:00', repeat: 'FREQ=WEEKLY', for: '2d' } });
  expect((await ana.get('rota')).away).toEqual([]);
  expect((await ana.get('rota?from=2027-03-15')).away).toEqual([
    { members: [idOf('Ana'), idOf('Ben')], from: '2027-03-10', until: '2027-03-16' },
    { members: [idOf('Ben')], from: '2027-03-19T16:00', until: '2027-03-21T16:00' },
  ]);

  await pat.post('chores', { name: 'Recycling', assignees: ['Ana', 'Ben'], ...WEEKLY });
  await ana.post('chores/Recycling/offer_swap', {
    occurrence: '2027-03-04',
    member: 'Ana',
    for_occurrence: '2027-03-25',
  });
  expect((await ben.get('board')).swaps).toMatchObject([{ asked: idOf('Ben'), for_occurrence: '2027-03-25' }]);

  await ana.post('members/Ana/request_pause', { from: '2027-04-05', until: '2027-04-09' });
  expect((await pat.get('members/Ana')).pause_request).toMatchObject({ from: '2027-04-05', until: '2027-04-09' });
  expect(JSON.stringify(await pat.get('members/Pat/inbox'))).toContain('Ana asks to be away from 5 April until');
  expect((await pat.get('history?limit=1')).entries[0].sentence).toBe(
    'Ana asked to be away from 5 April until the end of 9 April.',
  );
});
