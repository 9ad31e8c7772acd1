import { describe, expect, it } from 'vitest';
import type { NewChore } from '../../src/schema/settings.ts';
import { DISHES, testServer } from '../support/server.ts';
import { readCalendar } from './read-calendar.ts';

const IN_TURNS: NewChore = { ...DISHES, assignees: ['Ana', 'Ben'], criteria: 'rotation' };

async function subscribed(chores: NewChore[], settings = {}, publicUrl?: string) {
  const server = await testServer({ publicUrl });
  const home = await server.household(chores, settings);
  async function feed(member: string | null = null, by = home.sam) {
    const link = (await by.post('calendar_links', { member })).body;
    const fetch = async () => server.app.request(link.url ?? `/${link.path}`);
    const read = async () => readCalendar(await (await fetch()).text());
    const events = async () => (await read()).events;
    const lines = async (count?: number) =>
      (await events()).slice(0, count).map(({ start, summary }) => `${start} ${summary}`);
    return { ...link, fetch, read, events, lines };
  }
  return { ...home, server, feed };
}

describe('a calendar', () => {
  it('shows eight weeks of whose turn it is, and to a member only their own', async () => {
    const { feed } = await subscribed([IN_TURNS]);
    const [all, bens] = [await feed(), await feed('Ben')];
    expect(await all.lines(2)).toEqual(['2027-03-01T17:00:00Z Dishes · Ana', '2027-03-02T17:00:00Z Dishes · Ben']);
    expect(await bens.lines()).toEqual((await all.lines()).filter((line: string) => line.endsWith('Ben')));
    expect(new Set((await all.events()).map(({ uid }: { uid: string }) => uid)).size).toBe(56);
    expect([(await all.read()).name, (await bens.read()).name]).toEqual(['Chores: Home', 'Ben’s chores']);
  });

  it('keeps to the wall clock when the clocks change, and to the date for a whole day', async () => {
    const sundays = { repeat: 'FREQ=WEEKLY', overdue: 'clear_and_mark_missed' } as const;
    const chores = ['18:00', '02:30', ''].map((time) => ({
      ...sundays,
      assignees: ['Ana'],
      name: time || 'Day',
      due: `2027-03-21${time && `T${time}`}`,
    }));
    const { feed, server } = await subscribed(chores);
    const all = await feed();
    const starts = async (name: string) =>
      (await all.lines())
        .filter((line: string) => line.includes(` ${name} `))
        .map((line: string) => line.split(' ')[0])
        .slice(0, 3);
    expect(await starts('18:00')).toEqual(['2027-03-21T17:00:00Z', '2027-03-28T16:00:00Z', '2027-04-04T16:00:00Z']);
    expect(await starts('02:30')).toEqual(['2027-03-21T01:30:00Z', '2027-03-28T01:30:00Z', '2027-04-04T00:30:00Z']);
    expect(await all.events()).toContainEqual(expect.objectContaining({ start: '2027-03-28', end: '2027-03-29' }));
    await server.at('2027-10-20T08:00');
    expect(await starts('18:00')).toEqual(['2027-10-24T16:00:00Z', '2027-10-31T17:00:00Z', '2027-11-07T17:00:00Z']);
    expect(await starts('02:30')).toEqual(['2027-10-24T00:30:00Z', '2027-10-31T00:30:00Z', '2027-11-07T01:30:00Z']);
    expect(await starts('Day')).toEqual(['2027-10-24', '2027-10-31', '2027-11-07']);
  });

  it('keeps an event’s UID when it is moved, renamed or handed on, and as the days pass', async () => {
    const { feed, sam, server } = await subscribed([IN_TURNS]);
    const all = await feed();
    const before = await all.events();
    await sam.post('chores/Dishes/set_due', { due: '2027-03-01T20:00' });
    await sam.post('chores/Dishes/set_turn', { member: 'Ben' });
    await sam.send('PATCH', 'chores/Dishes', { name: 'Plates' });
    const [moved] = await all.events();
    expect(moved).toMatchObject({ uid: before[0].uid, start: '2027-03-01T19:00:00Z', summary: 'Plates · Ben' });
    expect(moved.sequence).toBeGreaterThan(before[0].sequence);
    await sam.post('chores/Plates/complete', { member: 'Ben' });
    await server.at('2027-03-02T08:00');
    expect((await all.events()).slice(0, 55)).toMatchObject(
      before.slice(1).map(({ uid }: { uid: string }) => ({ uid })),
    );
  });

  it('has one event for those who each owe it, and another for a share that is moved', async () => {
    const { feed, sam, ben } = await subscribed([{ ...DISHES, assignees: ['Ana', 'Ben', 'Pat'] }]);
    const [all, anas, bens] = [await feed(), await feed('Ana'), await feed('Ben')];
    const [[together], [own]] = [await all.events(), await anas.events()];
    expect(together.summary).toMatch(/^Dishes · Ana, Ben,? and Pat$/);
    await sam.post('chores/Dishes/set_due', { member: 'Ana', due: '2027-03-01T20:00' });
    const [rest, moved] = await all.events();
    expect([rest.summary, rest.uid, moved.summary]).toEqual(['Dishes · Ben and Pat', together.uid, 'Dishes · Ana']);
    expect(moved.uid).not.toBe(rest.uid);
    expect((await anas.events())[0]).toMatchObject({ uid: own.uid, start: '2027-03-01T19:00:00Z' });
    expect((await ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' })).status).toBe(200);
    expect(await bens.lines(2)).toEqual(['2027-03-01T17:00:00Z Dishes · Ben', '2027-03-01T19:00:00Z Dishes · Ben']);
  });

  it('shows a coming turn that is skipped, moved or given away, and nothing of an archived chore', async () => {
    const { feed, sam } = await subscribed([{ ...IN_TURNS, rotation_pick: 'calendar' }]);
    const all = await feed();
    const before = await all.events();
    await sam.post('chores/Dishes/override', { occurrence: '2027-03-02T18:00', skip: true });
    await sam.post('chores/Dishes/override', { occurrence: '2027-03-03T18:00', due: '2027-03-03T20:00', to: 'Ben' });
    expect((await all.events()).slice(0, 3)).toMatchObject([
      { uid: before[0].uid },
      { uid: before[2].uid, start: '2027-03-03T19:00:00Z', summary: 'Dishes · Ben' },
      { uid: before[3].uid, summary: before[3].summary },
    ]);
    await sam.send('PATCH', 'chores/Dishes', { archived: true });
    expect(await all.events()).toEqual([]);
  });

  it('leaves out the days that someone is away', async () => {
    const { feed, sam } = await subscribed([DISHES]);
    expect((await sam.post('members/Ana/pause', { from: '2027-03-03T00:00', until: '2027-03-05' })).status).toBe(200);
    const days = (await (await feed('Ana')).lines(3)).map((line: string) => line.slice(0, 10));
    expect(days).toEqual(['2027-03-01', '2027-03-02', '2027-03-06']);
  });

  it('gives a cover the turns of whoever is away, and keeps a late turn at its time', async () => {
    const { feed, sam, server } = await subscribed([{ ...DISHES, cover: 'Ben' }]);
    await sam.post('members/Ana/pause', { from: '2027-03-05T00:00', until: '2027-03-06' });
    await server.at('2027-03-02T08:00');
    expect(await (await feed('Ana')).lines(1)).toEqual(['2027-03-01T17:00:00Z Dishes · Ana']);
    expect(await (await feed('Ben')).lines()).toEqual([
      '2027-03-05T17:00:00Z Dishes · Ben',
      '2027-03-06T17:00:00Z Dishes · Ben',
    ]);
  });

  it('shows the next turn however far off, no guess at the one after, and nothing undated', async () => {
    const { feed } = await subscribed([
      { name: 'Tax', assignees: ['Sam'], due: '2027-07-31', repeat: 'FREQ=YEARLY' },
      { name: 'Filter', assignees: ['Sam'], due: '2027-03-04', repeat_after: '1w' },
      { name: 'Parcel', assignees: ['Ana', 'Ben'], criteria: 'shared_first', due: '2027-03-02T09:00', effort: 0 },
      { name: 'Whenever', assignees: ['Ana'] },
    ]);
    expect(await (await feed()).lines()).toEqual([
      '2027-03-02T08:00:00Z Parcel · Ana or Ben',
      '2027-03-04 Filter · Sam',
      '2027-07-31 Tax · Sam',
    ]);
    expect(await (await feed('Pat')).events()).toEqual([]);
  });

  it.each(['<b>Žofie</b>', '李明', 'a;b,c', '\\n: "=1+1"', 'Ž李🧹x'.repeat(25)])('shows %s as typed', async (name) => {
    const description = `${name}\r\nEND:VEVENT\u0007`;
    const { feed, sam, idOf } = await subscribed([{ ...DISHES, repeat: null, name, description }]);
    await sam.send('PATCH', 'members/Ana', { name });
    const own = await feed(idOf('Ana'));
    expect(await own.read()).toMatchObject({
      name: `${name}’s chores`,
      events: [{ summary: `${name} · ${name}`, description: `${name}\nEND:VEVENT` }],
    });
    const lines = (await (await own.fetch()).text()).split('\r\n');
    expect(lines.pop()).toBe('');
    expect(lines.filter((line: string) => Buffer.byteLength(line) > 75 || /[\p{Cc}\uFFFD]/u.test(line))).toEqual([]);
  });

  it('works under a path prefix, stripped or not, and has no trace of points', async () => {
    const { feed, server } = await subscribed([DISHES], { points: false }, 'https://home.example/chores');
    const all = await feed();
    expect(all.url).toBe(`https://home.example/chores/${all.path}`);
    const response = await all.fetch();
    expect(response.headers.get('Content-Type')).toBe('text/calendar; charset=utf-8');
    const text = await response.text();
    expect(text).toBe(await (await server.app.request(`/${all.path}`)).text());
    expect(text).toContain('SUMMARY:Dishes · Ana\r\n');
    expect(text).not.toMatch(/point|streak/i);
  });
});

describe('a calendar link', () => {
  it('is a member’s own affair, or an approver’s', async () => {
    const { feed, ana, ben, pat } = await subscribed([DISHES]);
    expect((await ben.post('calendar_links', { member: 'Ana' })).body.code).toBe('not_yourself');
    expect((await pat.post('calendar_links', { member: 'Nobody' })).body.code).toBe('unknown_member');
    const [anas, all] = [await feed('Ana', pat), await feed(null, ben)];
    const seen = await Promise.all([ana, ben, pat].map((viewer) => viewer.get('calendar_links')));
    expect(seen).toMatchObject([[{ id: anas.id }], [{ id: all.id }], [{}, {}]]);
    expect((await ben.send('DELETE', `calendar_links/${anas.id}`)).status).toBe(404);
    expect((await ana.send('DELETE', `calendar_links/${anas.id}`)).status).toBe(200);
    expect([(await anas.fetch()).status, (await all.fetch()).status]).toEqual([404, 200]);
    expect((await pat.get('history')).entries.slice(0, 2)).toMatchObject([
      { sentence: 'Ana revoked a link to Ana’s calendar.' },
      { sentence: 'Ben made a link to the household’s calendar.' },
    ]);
  });

  it('opens nothing else, is in no export, and stops with its member or its maker', async () => {
    const { feed, ana, sam, server, id } = await subscribed([DISHES]);
    const links = [await feed('Ana'), await feed(null, ana), await feed('Ben')];
    const key = links[2].path.split('=')[1];
    expect((await server.client({ Authorization: `Bearer ${key}` }, id).get('board')).status).toBe(401);
    expect(JSON.stringify([await sam.get('export'), await sam.get('calendar_links')])).not.toContain(key);
    expect((await sam.get('/calendar.ics')).status).toBe(404);
    await sam.send('DELETE', 'members/Ana');
    expect(await Promise.all(links.map(async ({ fetch }) => (await fetch()).status))).toEqual([404, 404, 200]);
  });
});
