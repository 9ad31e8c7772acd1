import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';
import { bytesOf, imported, NOW, notesOf, read, refusal, ZONE } from './reading.ts';
import { type Export, expectRoundTrip, importAndExport } from './round-trip.ts';

const FILE = `name: The Lees
members:
  - { name: Ana, points: 1.1, paused: 2027-03-20 }
  - { name: Pat, admin: true }
chores:
  - { name: Dishes, assignees: [Ana, Pat], due: 2027-03-01T18:00, repeat: FREQ=DAILY, schedules: { Pat: { due: 2027-04-01 } } }
`;

function exported(): Promise<Export> {
  return importAndExport(FILE, NOW, ZONE);
}

describe('an export', () => {
  it('is read back as it was', async () => {
    const file = await exported();
    expect(read(file)).toMatchObject({ format: 'export', content: { archive: file.state }, notes: [] });
    await expectRoundTrip(file, NOW);
  });

  it('keeps its id, unless that household is there already', async () => {
    const file = await exported();
    const command = ['import', scratchFile('home.json', bytesOf(file)), '--data', join(scratch(), 'data')];
    const [first, second] = [await pitchin(command, { now: NOW }), await pitchin(command, { now: NOW })];
    expect(first.out).toContain(file.id);
    expect(second).toMatchObject({ code: 0, out: expect.not.stringContaining(file.id ?? '') });
  });

  it('keeps its own time zone', async () => {
    expect(notesOf(read(await exported(), { timeZone: 'Asia/Tokyo' }))).toEqual([
      expect.stringContaining('keeps its own time zone, Europe/Berlin'),
    ]);
  });

  it('is a household file once its state is deleted', async () => {
    const { state: _state, ...file } = await exported();
    expect(imported(file)).toMatchObject({
      format: 'household',
      settings: { name: 'The Lees' },
      members: file.members,
      notes: [],
    });
    expect((await importAndExport(file, NOW)).chores).toEqual(file.chores);
  });

  it('gives a chore the default of a setting that its version did not have, and still sees an edit', async () => {
    const file = await exported();
    const older = JSON.stringify(file, (key, value) => (key === 'effort' ? undefined : value));
    expect(read(older)).toMatchObject({ content: { archive: file.state } });
    const edited = JSON.stringify(file).replace('"effort":10', '"effort":5').replace('"effort":10,', '');
    expect(refusal(edited)).toContain('“chores.effort” was edited');
  });

  it('is refused when it is from a newer Pitchin, whatever else it holds', async () => {
    expect(refusal({ ...(await exported()), format_version: 2, gadgets: [] })).toContain('update Pitchin first');
  });

  it('is refused, with the line, when only its readable part was edited', async () => {
    const text = JSON.stringify(await exported(), null, 2).replace('"points": 1.1', '"points": 100');
    const line = text.split('\n').findIndex((written) => written.includes('"points": 100')) + 1;
    expect(refusal(text)).toMatch(new RegExp(`^Line ${line}: “members.points” was edited.*delete the “state” key`));
  });

  it('is refused when a rule was broken in both parts', async () => {
    const text = JSON.stringify(await exported()).replaceAll('FREQ=DAILY', 'FREQ=OFTEN');
    expect(refusal(text)).toMatch(/chore “Dishes”: “repeat” is not a valid repeat rule/);
  });

  it.each<[string, (state: Export['state']) => unknown, RegExp]>([
    ['a member is gone', ({ household }) => household.members.shift(), /“chores” refers to/],
    ['a chore is gone', ({ household }) => household.chores.pop(), /“history” refers to/],
    ['a ledger entry is gone', ({ ledger }) => ledger.pop(), /Ana has 1.1 points, but their ledger adds up to 0/],
    ['a ledger entry is there twice', ({ ledger }) => ledger.push(...ledger), /“ledger” has .* twice/],
    ['its history is out of order', ({ history }) => history.reverse(), /out of order/],
    [
      'it has no admin',
      ({ household }) => household.members.map((one) => Object.assign(one, { role: 'member' })),
      /no admin/,
    ],
  ])('is refused when %s', async (_name, damage, sentence) => {
    const file = await exported();
    damage(file.state);
    expect(refusal(file)).toMatch(sentence);
  });
});
