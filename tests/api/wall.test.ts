import { describe, expect, it } from 'vitest';
import { operations } from '../../src/schema/operations.ts';
import { wallOperations } from '../../src/schema/wall.ts';
import { DISHES, testServer } from '../support/server.ts';
import { pair, withWall } from '../support/wall.ts';

const daily = (name: string, time: string, more = {}) => ({ ...DISHES, name, due: `2027-03-01${time}`, ...more });

it('shows tomorrow morning’s bins this evening, once they can go out', async () => {
  const { server, home, tablet } = await withWall();
  await home.pat.post('chores', { name: 'Bins', assignees: ['Ana'], due: '2027-03-02T07:00', claims_from: ['18:00'] });
  const bins = async () => (await tablet.wall()).members[0].jobs.find(({ name }) => name === 'Bins');
  await server.at('2027-03-01T17:59');
  expect(await bins()).toBeUndefined();
  await server.at('2027-03-01T18:00');
  expect(await bins()).toMatchObject({ part: 'evening', state: 'todo' });
});

it('asks again for what is wanted twice in a day, and keeps the last go ticked', async () => {
  const auto_approve = true;
  const { server, tablet } = await withWall([
    daily('Bag', 'T09:00', { auto_approve, claims_from: ['18:00'], reset: 'at_due_date_once' }),
    daily('Table', 'T19:00', { auto_approve, claims_from: ['07:00'], reset: 'upon_completion' }),
    daily('Flute', '', { auto_approve, repeat: 'FREQ=WEEKLY', times: 3, max_per_day: 1, reset: 'at_due_date_multi' }),
    { name: 'Teeth', assignees: ['Ana'], auto_approve, times: 2, reset: 'at_midnight_multi' },
  ]);
  const states = async () => (await tablet.states('Ana')).sort();
  for (const job of await tablet.jobs('Ana')) expect((await tablet.tap('Ana', job)).code).toBeUndefined();
  expect(await states()).toEqual(['Bag done', 'Flute done', 'Table done', 'Teeth todo']);
  await server.at('2027-03-01T18:30');
  expect(await states()).toEqual(['Bag todo', 'Flute done', 'Table done', 'Teeth todo']);
  for (const job of await tablet.jobs('Ana')) if (job.state === 'todo') await tablet.tap('Ana', job);
  expect(await states()).toEqual(['Bag done', 'Flute done', 'Table done', 'Teeth done']);
});

it('marks as extra only what nobody owes', async () => {
  const { tablet } = await withWall([
    DISHES,
    daily('Bins', '', { assignees: 'anyone' }),
    { name: 'Car', assignees: 'anyone' },
  ]);
  expect((await tablet.jobs('Ana')).filter(({ extra }) => extra).map(({ name }) => name)).toEqual(['Car']);
});

describe('pairing', () => {
  it('takes a code once, however it is typed, and only for ten minutes', async () => {
    const server = await testServer();
    const { sam } = await server.household();
    const code = async () => (await sam.post('tablets', { name: 'Hall' })).body.code;
    const typed = async (text: string) => (await server.client().post('/api/v1/wall/pair', { code: text })).body.code;

    const [replaced, first] = [await code(), await code()];
    expect(await typed(replaced)).toBe('wrong_code');
    const asCookie = server.client({ Cookie: `pitchin_session=${first.replace('-', '')}` });
    expect((await asCookie.get('/api/v1/wall')).code).toBe('not_signed_in');
    const both = await Promise.all([typed(` ${first.toLowerCase().replace('-', ' ')}`), typed(first.replace('-', ''))]);
    expect(both.sort()).toEqual(['wrong_code', undefined]);

    const late = await code();
    expect((await sam.get('tablets')).map(({ paired }) => paired).sort()).toEqual([false, true]);
    await server.at('2027-03-01T08:10');
    expect(await typed(late)).toBe('wrong_code');
    expect(await sam.get('tablets')).toMatchObject([{ name: 'Hall', paired: true }]);
  });

  it('ends the sign-in of the browser that is paired', async () => {
    const server = await testServer();
    const home = await server.household();
    await pair(server, home.sam, home.pat);
    expect((await home.pat.get('board')).code).toBe('not_signed_in');
  });

  it('is for admins, who can unpair their own tablets and no others', async () => {
    const { server, home, tablet } = await withWall();
    const tried = [
      await home.pat.send('GET', 'tablets'),
      await home.pat.post('tablets', { name: 'Mine' }),
      await home.pat.send('PATCH', `tablets/${tablet.id}`, { name: 'Mine' }),
      await home.pat.send('DELETE', `tablets/${tablet.id}`),
    ];
    expect(tried.map(({ body }) => body.code)).toEqual(Array(4).fill('not_admin'));
    expect((await (await server.household()).sam.send('DELETE', `tablets/${tablet.id}`)).body.code).toBe('not_found');
    expect((await tablet.wall()).household).toBe(home.id);

    await home.sam.send('DELETE', `tablets/${tablet.id}`);
    expect((await tablet.wall()).code).toBe('not_signed_in');
    expect((await home.ana.get('history')).entries.slice(0, 2).map(({ sentence }) => sentence)).toEqual([
      'Sam unpaired the wall tablet “Kitchen”.',
      'The wall tablet “Kitchen” was paired.',
    ]);
  });

  it('refuses parts of the day that are out of order', async () => {
    const { home, tablet } = await withWall();
    const edit = async (changes: object) => (await home.sam.send('PATCH', `tablets/${tablet.id}`, changes)).body;
    expect(await edit({ evening: '11:00' })).toMatchObject({ code: 'invalid_settings', setting: 'evening' });
    expect((await edit({ night: '9pm' })).detail).toContain('a time of day');
    expect((await edit({ one_card: ['Nobody'] })).code).toBe('unknown_member');
  });
});

describe('what a tablet may do', () => {
  it('reaches nothing but the wall, even with an admin’s PIN, and no sign-in reaches the wall', async () => {
    const { home, tablet, setPin } = await withWall();
    await setPin('Sam');
    expect(await tablet.unlock('Sam')).toBeUndefined();
    const others = Object.entries(operations).filter(([, operation]) => !('public' in operation));
    for (const [id, { method, path }] of others) {
      const address = `/api/v1${path.replace('{household}', home.id).replace(/\{\w+\}/g, 'x')}`;
      const sender = id in wallOperations ? home.sam : tablet;
      expect([id, (await sender.send(method.toUpperCase(), address)).status]).toEqual([id, 401]);
    }
    for (const path of ['events', 'history.csv'])
      expect((await tablet.send('GET', `/api/v1/households/${home.id}/${path}`)).status).toBe(401);
  });

  it('ticks a plain member’s job off once, in their name, and never in a later round', async () => {
    const { server, home, tablet } = await withWall();
    const [job] = await tablet.jobs('Ana');
    const first = await tablet.tap('Ana', job, 'one');
    expect(await tablet.tap('Ana', job, 'one')).toEqual(first);
    expect((await tablet.tap('Ana', job)).code).toBe('pending_claim');
    expect((await tablet.tap('Ben', job)).code).toBe('not_assigned');
    expect((await home.pat.get('history')).entries[0]).toMatchObject({ type: 'claim_made', actor: home.idOf('Ana') });
    await server.at('2027-03-02T08:00');
    expect((await tablet.tap('Ana', job)).code).toBe('stale_round');
  });

  it('undoes a waiting tick and one approved at once, but not an approver’s word', async () => {
    const { home, tablet } = await withWall([DISHES, daily('Teeth', 'T19:00', { auto_approve: true })]);
    const undo = (job, { claim }) => tablet.act('undo', { chore: job.chore, member: 'Ana', claim });
    const jobs = await tablet.jobs('Ana');
    const claims = [await tablet.tap('Ana', jobs[0]), await tablet.tap('Ana', jobs[1])];
    expect(await tablet.states('Ana')).toEqual(['Dishes waiting', 'Teeth done']);
    for (const [index, claim] of claims.entries()) await undo(jobs[index], claim);
    expect(await tablet.states('Ana')).toEqual(['Dishes todo', 'Teeth todo']);
    expect((await home.pat.get('members/Ana')).points).toBe(0);

    const again = await tablet.tap('Ana', jobs[0]);
    await home.pat.post('chores/Dishes/approve', { member: 'Ana' });
    expect((await undo(jobs[0], again)).code).toBe('nothing_to_take_back');
  });

  it('acts for an approver only on this tablet, for a minute after their PIN', async () => {
    const { server, home, tablet, setPin } = await withWall([DISHES, daily('Bins', 'T19:00', { assignees: ['Pat'] })]);
    const other = await pair(server, home.sam);
    const [[dishes], [bins]] = [await tablet.jobs('Ana'), await tablet.jobs('Pat')];
    const about = { chore: dishes.chore, member: 'Ana', claim: (await tablet.tap('Ana', dishes)).claim };
    const refusals = async (at = tablet) =>
      [
        await at.act('approve', about),
        await at.act('disapprove', about),
        await at.act('take_back', about),
        await at.act('cards', { member: 'Ana', one_card: true }),
        await at.tap('Pat', bins),
        await at.act('undo', { ...about, member: 'Pat' }),
      ].map(({ code }) => code);
    const locked = Array(6).fill('pin_needed');

    expect(await tablet.unlock('Pat')).toBe('no_pin');
    expect(await refusals()).toEqual(locked);
    await setPin('Pat');
    await tablet.unlock('Pat');
    expect(await refusals(other)).toEqual(locked);
    await tablet.act('lock');
    expect(await refusals()).toEqual(locked);

    await tablet.unlock('Pat');
    await server.at('2027-03-01T08:00:59');
    await tablet.act('approve', about);
    expect(await tablet.states('Ana')).toEqual(['Dishes done']);
    await tablet.act('take_back', about);
    await tablet.act('disapprove', { ...about, note: 'The pan' });
    expect((await tablet.jobs('Ana'))[0].sent_back).toEqual({ by: home.idOf('Pat'), note: 'The pan' });
    await tablet.act('approve', { ...about, claim: (await tablet.tap('Ana', dishes)).claim });
    await tablet.act('cards', { member: 'Ana', one_card: true });
    await tablet.tap('Pat', bins);
    expect([await tablet.states('Ana'), await tablet.states('Pat')]).toEqual([['Dishes done'], ['Bins done']]);
    expect([(await tablet.member('Ana')).one_card, (await other.member('Ana')).one_card]).toEqual([true, false]);
    await server.at('2027-03-01T08:01');
    expect(await refusals()).toEqual(locked);
    expect((await tablet.wall()).unlocked).toBeNull();
  });

  it('guards a plain member’s jobs with their PIN, which approves nothing', async () => {
    const { home, tablet, setPin } = await withWall();
    await setPin('Ana');
    const [job] = await tablet.jobs('Ana');
    expect((await tablet.tap('Ana', job)).code).toBe('pin_needed');
    await tablet.unlock('Ana');
    const { claim } = await tablet.tap('Ana', job);
    expect((await tablet.act('approve', { chore: job.chore, member: 'Ana', claim })).code).toBe('pin_needed');
    await home.pat.send('DELETE', 'members/Ana/pin');
    expect([(await tablet.wall()).unlocked, (await tablet.member('Ana')).has_pin]).toEqual([null, false]);
  });
});

describe('PINs', () => {
  it('are set by their member or by someone above them, and kept only as a hash', async () => {
    const { server, home } = await withWall();
    const set = async (by, member: string, pin = '73915528') =>
      (await by.send('PUT', `members/${member}/pin`, { pin })).body;
    expect((await set(home.ana, 'Ben')).code).toBe('not_approver');
    expect((await set(home.pat, 'Sam')).code).toBe('not_admin');
    expect((await set(home.pat, 'Pat', '12a')).detail).toBe('A PIN is four to eight digits.');
    expect([await set(home.ana, 'Ana'), await set(home.pat, 'Ben')]).toEqual([{}, {}]);

    const rows = await server.store.db.selectFrom('pins').selectAll().execute();
    expect(rows.map(({ pin_hash }) => pin_hash.split('$')[0])).toEqual(['scrypt', 'scrypt']);
    expect(JSON.stringify([rows, await home.sam.get('export')])).not.toContain('73915528');
    await home.sam.send('DELETE', 'members/Ana');
    expect(await home.ben.get('pins')).toEqual([{ member: home.idOf('Ben') }]);
  });

  it('allow five guesses, even sent together or across a restart, and then ever fewer', async () => {
    const { server, tablet, setPin } = await withWall();
    await setPin('Pat');
    const guesses = await Promise.all([...'0123456'].map((digit) => tablet.unlock('Pat', digit.repeat(4))));
    expect(guesses.sort()).toEqual([...Array(2).fill('pin_locked'), ...Array(5).fill('wrong_pin')]);

    await server.stop();
    const restarted = await testServer({ store: server.store, clock: server.clock });
    const again = tablet.on(restarted);
    expect(await again.unlock('Pat')).toBe('pin_locked');
    await restarted.at('2027-03-01T08:01');
    expect(await again.unlock('Pat', '0000')).toBe('wrong_pin');
    await restarted.at('2027-03-01T08:02:59');
    expect(await again.unlock('Pat')).toBe('pin_locked');
    await restarted.at('2027-03-01T08:03');
    expect(await again.unlock('Pat')).toBeUndefined();
  });
});

describe('the wall', () => {
  it('puts jobs in routine order, by the tablet’s own parts of the day', async () => {
    const { home, tablet } = await withWall([
      daily('Plants', ''),
      daily('Table', 'T17:30'),
      daily('Shoes', 'T08:30'),
      daily('Bed', 'T08:15'),
      daily('Dress', 'T08:30', { routine_order: 1 }),
      daily('Bath', '', { part_of_day: 'evening' }),
    ]);
    const listed = async () => (await tablet.jobs('Ana')).map(({ name, part }) => `${name} ${part}`);
    expect(await listed()).toEqual([
      'Dress morning',
      'Bed morning',
      'Shoes morning',
      'Table afternoon',
      'Bath evening',
      'Plants any_time',
    ]);
    await home.sam.send('PATCH', `tablets/${tablet.id}`, { evening: '16:00', morning: '08:30' });
    expect(await listed()).toContain('Table evening');
    expect(await tablet.wall()).toMatchObject({ clock: '2027-03-01T08:00', part: 'morning', night: true });
  });

  it('leaves out others’ turns and what cannot be done yet, and shows who got there first', async () => {
    const both = { assignees: ['Ana', 'Ben'], auto_approve: true };
    const { server, home, tablet } = await withWall([
      daily('Turn', 'T18:00', { ...both, criteria: 'rotation' }),
      daily('Race', 'T18:00', { ...both, criteria: 'shared_first' }),
      daily('Later', 'T19:00', { claim_window_hours: 1 }),
      { name: 'Filter', assignees: ['Ana'], auto_approve: true, due: '2027-03-01', repeat_after: '3d' },
    ]);
    expect([await tablet.states('Ana'), await tablet.states('Ben')]).toEqual([
      ['Turn todo', 'Race todo', 'Filter todo'],
      ['Race todo'],
    ]);
    for (const job of await tablet.jobs('Ana')) await tablet.tap('Ana', job);
    expect(await tablet.states('Ana')).toEqual(['Turn done', 'Race done', 'Filter done']);
    expect(await tablet.jobs('Ben')).toMatchObject([{ name: 'Race', state: 'done', done_by: home.idOf('Ana') }]);
    await server.at('2027-03-01T19:00');
    expect(await tablet.states('Ana')).toContain('Later late');
    await server.at('2027-03-02T00:00');
    expect([await tablet.states('Ana'), await tablet.states('Ben')]).toEqual([
      ['Race todo', 'Later late'],
      ['Turn todo', 'Race todo'],
    ]);
  });

  it('ticks today’s go at a weekly job, and leaves out what is archived', async () => {
    const weekly = {
      due: '2027-03-07',
      repeat: 'FREQ=WEEKLY',
      reset: 'at_due_date_multi',
      times: 3,
      auto_approve: true,
    };
    const { server, home, tablet } = await withWall([daily('Piano', '', weekly), { ...DISHES, auto_approve: true }]);
    for (const job of await tablet.jobs('Ana')) await tablet.tap('Ana', job);
    await home.pat.send('PATCH', 'chores/Dishes', { archived: true });
    expect(await tablet.states('Ana')).toEqual(['Piano done']);
    await server.at('2027-03-02T08:00');
    expect(await tablet.states('Ana')).toEqual(['Piano todo']);
  });

  it('gives a job that was taken over to its taker', async () => {
    const { home, tablet } = await withWall();
    await home.ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' });
    await tablet.tap('Ben', (await tablet.jobs('Ben'))[0]);
    expect([await tablet.states('Ana'), await tablet.states('Ben')]).toEqual([[], ['Dishes waiting']]);
  });

  it('has a jar for whoever is saving, unless points are off', async () => {
    const { home, tablet } = await withWall();
    await home.pat.post('rewards', { name: 'Zoo', cost: 20 });
    await home.ana.post('members/Ana/save_for', { reward: 'Zoo' });
    await home.pat.post('chores/Dishes/complete', { member: 'Ana' });
    expect((await tablet.member('Ana')).jar).toMatchObject({ saved: 5, cost: 20, reward: { name: 'Zoo' } });
    expect((await tablet.member('Ben')).jar).toBeNull();
    await home.sam.send('PATCH', '', { points: false });
    expect(JSON.stringify(await tablet.wall())).not.toMatch(/Zoo|points|saved/);
  });
});
