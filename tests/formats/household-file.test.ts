import { describe, expect, it } from 'vitest';
import { HOME_DEFAULTS } from '../../src/schema/home/settings.ts';
import { imported, read, refusal } from './reading.ts';

const FILE = `household: { time_zone: Europe/Berlin, missed_penalty: 2 }
members:
  - { name: Ana, points: 1.5 }
  - { name: Pat, admin: true }
chores:
  - name: Dishes
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
  - { name: Bins }
`;

describe('a household file', () => {
  it('is read as written, with nothing to report', () => {
    expect(imported(FILE, { timeZone: undefined })).toEqual({
      format: 'household',
      settings: {
        name: 'Fallback',
        time_zone: 'Europe/Berlin',
        language: 'en',
        missed_penalty: 2,
        takeovers_per_week: 3,
        approvals: true,
        ...HOME_DEFAULTS,
        points: true,
        currency: null,
        currency_singular: null,
        currency_picture: null,
        pocket_money: null,
        quick_amounts: [1, 2, 10],
        show_fair_shares: false,
      },
      members: [
        { name: 'Ana', points: 1.5 },
        { name: 'Pat', admin: true },
      ],
      chores: [{ name: 'Dishes', assignees: ['Ana'], due: '2027-03-01T18:00', repeat: 'FREQ=DAILY' }, { name: 'Bins' }],
      notes: [],
    });
    expect([0, 1].map((index) => read(FILE).lineOf('chores', index))).toEqual([6, 10]);
  });

  it('is named by household.name before name', () => {
    expect(imported(`name: Outer\n${FILE}`).settings.name).toBe('Outer');
    expect(imported(`name: Outer\n${FILE.replace('{ time', '{ name: Inner, time')}`).settings.name).toBe('Inner');
  });

  it('may leave its lists blank', () => {
    expect(imported('members: [{ name: Ana }]\nchores:\nrewards:\n').chores).toEqual([]);
  });

  it('may be a scenario', () => {
    const file = `${FILE}start: 2027-03-01T08:00\nsteps: [{ at: 2027-03-02 }]`;
    expect(imported(file).notes).toEqual([expect.stringContaining('This is a scenario')]);
  });

  it.each([
    ['the first approver', '[{ name: Ana }, { name: Pat, approver: true }, { name: Sam, approver: true }]', 'Pat'],
    ['the first member', '[{ name: Ana }, { name: Ben }]', 'Ana'],
  ])('makes %s its admin when it names none', (_who, list, name) => {
    const { members, notes } = imported(`members: ${list}`);
    expect(members.filter(({ admin }) => admin).map((member) => member.name)).toEqual([name]);
    expect(notes).toEqual([`Every household needs an admin, so ${name} is now one.`]);
  });

  it('says when it had to guess the encoding', () => {
    const { members, notes } = imported(Buffer.from('members: [{ name: Zoë, admin: true }]', 'latin1'));
    expect(members[0]?.name).toBe('Zoë');
    expect(notes).toEqual([expect.stringContaining('Windows-1252')]);
  });
});

describe('the time zone', () => {
  it('is the one asked for, with a note where the file has another', () => {
    const { settings, notes } = imported(FILE, { timeZone: 'Asia/Tokyo' });
    expect(settings.time_zone).toBe('Asia/Tokyo');
    expect(notes).toEqual(['The file’s time zone is Europe/Berlin; Asia/Tokyo was used instead, as asked.']);
  });

  it('must come from somewhere, and must exist', () => {
    expect(refusal('members: [{ name: Ana }]', { timeZone: undefined })).toContain('--time-zone');
    expect(refusal(FILE, { timeZone: 'Mars/Olympus' })).toMatch(/^“Mars\/Olympus” is not a known time zone/);
    expect(refusal(FILE.replace('Berlin', 'Berlim'))).toMatch(/^Line 1: “Europe\/Berlim” is not a known time zone/);
  });
});

describe('a file that cannot be imported', () => {
  it.each([
    [FILE.replace('repeat:', 'repaet:'), 'Line 9, chore “Dishes”: “repaet” is not something that Pitchin knows.'],
    [FILE.replace('[Ana]', '[Anna]'), 'Line 7, chore “Dishes”: There is no member “Anna” in this household.'],
    [
      FILE.replace('1.5', 'lots'),
      'Line 3: “members.points” must be a plain number such as 12.5, with no quotes or commas, not “lots”.',
    ],
    [FILE.replace('repeat: FREQ=DAILY', 'criteria:'), 'Line 9, chore “Dishes”: “criteria” cannot be empty.'],
    [{ members: Array(201).fill(1) }, 'The file has 201 people, and a household can have at most 200.'],
    [FILE.replace('Pat', 'ANA'), 'Line 4: The name “ANA” is already in use in this household.'],
    [FILE.replace('Bins', 'dishes'), 'Line 10: The name “dishes” is already in use in this household.'],
    ['members:\n  - Ana\n', 'Line 2: Each entry of “members” must be a set of keys and values.'],
    ['chores: []\n', 'Line 1: “members” is missing.'],
    [
      `${FILE}---\n${FILE}`,
      'Line 12: The file holds 2 documents, separated by “---”, and an import takes exactly one.',
    ],
  ])('names the cause and the line (%#)', (file, sentence) => {
    expect(refusal(file)).toBe(sentence);
  });

  it.each(['just some words', '[1, 2]', '{"name": "a package", "version": "1.0.0"}'])(
    'does not recognise %j',
    (file) => {
      expect(refusal(file)).toMatch(/^This is not a household file/);
    },
  );
});
