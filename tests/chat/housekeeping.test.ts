import { describe, expect, it } from 'vitest';
import { reportHome } from '../../src/managers/home/reports.ts';
import { berlin } from '../support/server.ts';
import { chatHome, suggestionIn } from './home.ts';

const thermostat = (friendly_name: string) => ({ state: 'heat', attributes: { temperature: 21, friendly_name } });
const TV = { service: 'switch.turn_on', entity: 'switch.tv' };

/** Everyone has left at 08:00, and Pat hears from the house. */
async function emptyHouse(rooms = ['Hall']) {
  const home = await chatHome();
  const entity = (room: string) => `climate.${room.toLowerCase()}`;
  await home.run('configure', {
    housekeeping: {
      ...(await home.household()).settings.housekeeping,
      enabled: true,
      notify: ['Pat'],
      people: ['person.pat'],
      thermostats: rooms.map((room) => ({ entity: entity(room), setback: 16 })),
    },
  });
  const made: string[] = [];
  async function report(pat = 'not_home') {
    const states = {
      'person.pat': { state: pat, attributes: {} },
      'switch.tv': { state: 'off', attributes: { friendly_name: 'TV plug' } },
      ...Object.fromEntries(rooms.map((room) => [entity(room), thermostat(room)])),
    };
    const begun = await reportHome(home.households, home.id, { states, wiring: {}, afterBreak: false });
    if (begun.ok) made.push(...begun.result.flatMap(({ entities }) => entities));
  }
  await report();
  return {
    ...home,
    report,
    async reach(time: string) {
      await home.at(`2027-03-01T${time}`);
      await report();
    },
    /** The devices that have been called so far. */
    async called() {
      await report();
      return made;
    },
    held: async () => (await home.household()).home.held.map(({ label }) => label),
  };
}

/** Pat was asked about the setback at 08:30, and it is 08:31. */
async function asked(rooms?: string[]) {
  const home = await emptyHouse(rooms);
  await home.reach('08:30');
  await home.reach('08:31');
  expect(await home.held()).toEqual(rooms ?? ['Hall']);
  return home;
}

describe('"home at 6"', () => {
  it('keeps the house waiting until the grace period after it', async () => {
    const home = await emptyHouse();
    expect((await home.says('Ana', 'home at 9')).text).toBe(
      'Expecting you home by 09:00.\nSay “undo” to take that back.',
    );
    await home.reach('09:29');
    expect(await home.held()).toEqual([]);
    await home.reach('09:30');
    expect(await home.held()).toEqual(['Hall']);
    expect((await home.member('Ana'))?.pause_request).toBeNull();
  });

  it.each([
    ['2027-03-01T08:00', 'home at 6', '2027-03-01T18:00'],
    ['2027-03-01T19:00', 'home at 6', '2027-03-02T06:00'],
    ['2027-03-02T03:00', 'home at 6', '2027-03-02T06:00'],
    ['2027-03-01T19:00', 'home at 18:00', '2027-03-02T18:00'],
    ['2027-03-01T22:00', 'home at 12', '2027-03-02T00:00'],
    ['2027-03-01T22:00', 'home at 12 tonight', '2027-03-02T00:00'],
    ['2027-03-01T22:00', 'back by 1', '2027-03-02T01:00'],
    // The clocks go forward that night.
    ['2027-03-27T22:00', 'home at 6', '2027-03-28T05:00'],
  ])('at %s, "%s" is the next such time', async (now, text, time) => {
    const home = await chatHome([]);
    await home.at(now);
    await home.says('Ana', text);
    expect((await home.household()).home.expected).toEqual({ [home.idOf('Ana')]: berlin(time) });
  });

  it('is replaced by a later one, undone, and taken back', async () => {
    const home = await emptyHouse();
    const expected = async () => (await home.household()).home.expected[home.idOf('Ana')];
    await home.says('Ana', 'home at 6');
    const reply = await home.says('Ana', 'sorry, home at 7');
    expect(await expected()).toBe(berlin('2027-03-01T19:00'));
    await home.says('Ana', suggestionIn(reply));
    expect(await expected()).toBe(berlin('2027-03-01T18:00'));
    await home.says('Ana', "i won't be home at 6 after all");
    expect(await expected()).toBeUndefined();
  });

  it('is not moved to the next day by arriving late', async () => {
    const home = await emptyHouse();
    await home.at('2027-03-01T19:00');
    const reply = await home.send('Ana', { text: 'home at 6', sent_at: berlin('2027-03-01T17:00') });
    expect(reply).toMatchObject({ acted: false, text: expect.stringContaining('too late') });
  });

  it('is in the help only where there is housekeeping', async () => {
    expect((await (await emptyHouse()).says('Ana', 'help')).text).toContain('Home at 6');
    expect((await (await chatHome()).says('Ana', 'help')).text).not.toContain('Home at 6');
  });
});

describe('a held call', () => {
  it.each(['yes', 'Yes please', 'go ahead', 'yes, turn the heating down', 'yes to the hall', 'confirm the call'])(
    'is made once after "%s"',
    async (text) => {
      const home = await asked();
      expect(await home.called()).toEqual([]);
      expect((await home.says('Pat', text)).text).toContain(
        'I will set Hall to 16°, and back again when someone returns.',
      );
      expect((await home.says('Pat', text)).acted).toBe(false);
      expect(await home.called()).toEqual(['climate.hall']);
    },
  );

  it.each(['no', 'no thanks', 'no, leave the heating on', "don't turn the heating down"])(
    'is dropped after "%s"',
    async (text) => {
      const home = await asked();
      expect((await home.says('Pat', text)).text).toContain('I will not set Hall to 16°.');
      expect([await home.held(), await home.called()]).toEqual([[], []]);
    },
  );

  it('is answered by its buttons, once, and by an approver only', async () => {
    const home = await asked();
    const [yes = '', no = ''] = home.buttonsTo('Pat');
    expect((await home.send('Ana', { button: yes })).text).toBe('Only an approver can do that.');
    expect((await home.send('Pat', { button: yes })).acted).toBe(true);
    for (const button of [yes, no])
      expect((await home.send('Pat', { button })).text).toMatch(/^Nothing is waiting for a yes/);
    expect(await home.called()).toEqual(['climate.hall']);
  });

  it('is not confirmed by the button of an earlier absence, nor by a broken one', async () => {
    const home = await asked();
    const [old = ''] = home.buttonsTo('Pat');
    await home.report('home');
    await home.report();
    await home.reach('09:10');
    for (const button of [old, 'confirm_call', 'confirm_call:', 'confirm_call:x', 'confirm_call:0'])
      expect((await home.send('Pat', { button })).acted).toBe(false);
    expect(await home.held()).toEqual(['Hall']);
  });

  it('is answered with its whole question, or room by room', async () => {
    const both = await asked(['Hall', 'Study']);
    await both.says('Pat', 'yes');
    expect(await both.called()).toEqual(['climate.hall', 'climate.study']);
    const one = await asked(['Hall', 'Study']);
    await one.says('Pat', 'yes to the study');
    expect([await one.called(), await one.held()]).toEqual([['climate.study'], ['Hall']]);
  });

  it('is listed for approvers only', async () => {
    const home = await asked();
    expect((await home.says('Sam', "what's waiting?")).text).toContain('The house: set Hall to 16°?');
    expect((await home.says('Ana', "what's waiting?")).text).not.toContain('Hall');
  });
});

describe('a bare yes', () => {
  type Home = Awaited<ReturnType<typeof asked>>;
  const later = async (home: Home, act: () => Promise<unknown>) => {
    await act();
    await home.reach('08:32');
  };

  it.each<[string, string, string, (home: Home) => Promise<unknown>]>([
    ['it may be mere politeness', 'Pat', 'ok', async () => {}],
    ['it is a thumbs-up', 'Pat', '👍', async () => {}],
    ['it is about something done', 'Pat', 'yes i did', async () => {}],
    ['it goes on to something else', 'Pat', 'yes, can we have pizza', async () => {}],
    ['it says "approve"', 'Pat', 'approve all', async () => {}],
    ['its sender was never asked', 'Sam', 'yes', async () => {}],
    ['its sender has talked of something else', 'Pat', 'yes', (home) => home.says('Pat', "what's left?")],
    ['a claim has come since', 'Pat', 'yes', (home) => home.says('Ana', 'dishes done')],
    ['a pause has been asked for since', 'Pat', 'yes', (home) => home.says('Ana', 'away until friday')],
    ['another call is held', 'Pat', 'yes', (home) => home.run('ha_call', TV)],
  ])('only leads to a question that names the call if %s', async (_, name, text, act) => {
    const home = await asked();
    await later(home, () => act(home));
    expect(await home.says(name, text)).toMatchObject({
      acted: false,
      text: expect.stringContaining('set Hall to 16°'),
    });
    expect(await home.called()).toEqual([]);
  });

  it('asks first if the question is hours old, or never left the outbox', async () => {
    const old = await asked();
    await old.reach('10:30');
    const unsent = await emptyHouse();
    await unsent.run('set_messages', { member: 'Pat', channel: 'telegram' });
    await unsent.reach('08:30');
    for (const home of [old, unsent]) expect((await home.says('Pat', 'yes')).text).toMatch(/^Shall I set Hall/);
  });

  it('confirms it in answer to that question', async () => {
    const home = await asked();
    await home.says('Sam', 'yes');
    await home.says('Sam', 'yes');
    expect(await home.called()).toEqual(['climate.hall']);
  });

  it('does nothing if it was sent before the call was held', async () => {
    const home = await asked();
    expect((await home.send('Pat', { text: 'yes', sent_at: berlin('2027-03-01T08:20') })).acted).toBe(false);
    expect(await home.called()).toEqual([]);
  });

  it('is put back to its sender if the house asked while another question was open', async () => {
    const home = await emptyHouse();
    await home.reach('08:20');
    await home.says('Pat', 'ana is away');
    await home.reach('08:30');
    const reply = await home.says('Pat', 'yes');
    expect(reply.text).toMatch(/1\. To pause Ana’s.*\n2\. To set Hall/);
    await home.taps('Pat', reply, 1);
    expect([await home.called(), (await home.member('Ana'))?.pause]).toEqual([['climate.hall'], null]);
  });

  it('is asked for again if a claim came while the question about the call was open', async () => {
    const home = await asked();
    await home.says('Sam', 'yes');
    await home.reach('08:32');
    await home.says('Ana', 'dishes done');
    expect(await home.says('Sam', 'yes')).toMatchObject({
      acted: false,
      text: expect.stringContaining('Shall I set Hall'),
    });
  });

  it('sent twice for a reward does not also confirm the call that the reward carries', async () => {
    const home = await emptyHouse();
    await home.run('add_reward', { name: 'Screen time', cost: 0, call: TV });
    await home.says('Ana', 'redeem screen time');
    await home.reach('08:01');
    expect((await home.says('Pat', 'yes')).text).toContain('Approved Ana’s “Screen time”');
    expect((await home.says('Pat', 'yes')).acted).toBe(false);
    expect(await home.called()).toEqual([]);
    await home.says('Pat', 'yes, turn the tv plug on');
    expect(await home.called()).toEqual(['switch.tv']);
  });
});
