import { describe, expect, it } from 'vitest';
import { DISHES, testServer } from '../support/server.ts';

const TURNS = { assignees: ['Ana', 'Ben'], criteria: 'rotation', due: '2027-03-01T19:00', repeat: 'FREQ=WEEKLY' };

async function editor() {
  const home = await (await testServer()).household();
  const preview = async (settings: object, chore?: string) =>
    (await home.pat.post('preview', { chore, settings })).body;
  const turns = async (settings: object) =>
    (await preview(settings)).turns.map(
      ({ due, members }) => `${due} ${['Ana', 'Ben'].filter((name) => members.includes(home.idOf(name)))}`,
    );
  return { ...home, preview, turns };
}

describe('the preview', () => {
  it.each([
    [TURNS, 'Ana and Ben take turns on Mondays by 19:00. If missed, it stays until done.'],
    [{ ...TURNS, repeat: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH' }, 'every other Thursday by 19:00'],
    [{ ...TURNS, repeat: 'FREQ=WEEKLY;BYDAY=SU,MO' }, 'on Mondays and Sundays'],
    [{ ...TURNS, due: '2027-03-07' }, 'on Sundays.'],
    [{ ...TURNS, repeat: 'FREQ=DAILY;BYHOUR=8,18;BYMINUTE=0,30;BYSETPOS=1,4' }, 'every day by 08:00 and 18:30'],
    [{ ...TURNS, repeat: 'FREQ=MONTHLY;BYDAY=-1FR' }, 'on the last Friday of every month'],
    [{ ...TURNS, repeat: 'FREQ=MONTHLY;INTERVAL=3' }, 'every 3 months on the 1st'],
    [{ ...TURNS, repeat: 'FREQ=YEARLY' }, 'every year on 1 March'],
    [{ ...TURNS, repeat: null, repeat_after: '10d' }, '10 days after it was last done'],
    [{ ...TURNS, rotation_pick: 'first' }, 'Ana does this on Mondays by 19:00, with Ben as backup.'],
    [{ assignees: ['Ana'] }, 'Ana does this once a day, at any time.'],
  ])('puts %j in words', async (settings, words) => {
    expect((await (await editor()).preview(settings)).sentence).toContain(words);
  });

  it('finds the next three turns by the real rules, pauses included', async () => {
    const { turns, pat } = await editor();
    expect(await turns(TURNS)).toEqual(['2027-03-01T19:00 Ana', '2027-03-08T19:00 Ben', '2027-03-15T19:00 Ana']);
    expect(await turns({ ...TURNS, repeat: null, repeat_after: '3d' })).toEqual([
      '2027-03-01T19:00 Ana',
      '2027-03-04T19:00 Ben',
      '2027-03-07T19:00 Ana',
    ]);
    expect(await turns({ ...TURNS, repeat: null })).toEqual(['2027-03-01T19:00 Ana']);
    const own = {
      ...TURNS,
      criteria: 'independent',
      schedules: { Ben: { due: '2027-03-08T19:00', repeat: 'FREQ=DAILY' } },
    };
    expect(await turns(own)).toEqual(['2027-03-01T19:00 Ana', '2027-03-08T19:00 Ana,Ben', '2027-03-09T19:00 Ben']);

    await pat.post('members/Ana/pause', { until: '2027-03-09' });
    expect(await turns(TURNS)).toEqual(['2027-03-01T19:00 Ben', '2027-03-08T19:00 Ben', '2027-03-15T19:00 Ana']);
  });

  it('offers only choices that fit, and names a problem without saving', async () => {
    const { preview } = await editor();
    const { choices, problem } = await preview({
      due: DISHES.due,
      repeat_after: '2d',
      overdue: 'clear_and_mark_missed',
    });
    expect(choices).toEqual({
      reset: ['upon_completion', 'manual'],
      overdue: ['blocking', 'never'],
      late_claims: [true],
    });
    expect(problem.setting).toBe('overdue');
  });

  it('says what an edit does to the current turn, and changes nothing', async () => {
    const { preview, pat } = await editor();
    const before = await pat.get('board');
    const { id } = before.chores[0];
    expect((await preview({ name: 'Plates' }, id)).effect).toBe('The current turn stays as it is.');
    expect((await preview({ due: '2027-03-01T20:00' }, id)).effect).toContain('moves to the new schedule');
    expect((await preview({ criteria: 'shared' }, id)).effect).toContain('fresh turn');
    expect(await pat.get('board')).toEqual(before);
  });
});
