import { describe, expect, it } from 'vitest';
import { rehearse } from '../../src/importing/rehearse.ts';
import { lookUp, setUp } from '../../src/managers/accounts/links.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import type { MemberView } from '../../src/schema/views.ts';
import { databaseOf, donetick } from '../formats/databases/files.ts';
import { LEES, settingUp } from './uploads.ts';

const roles = (members: MemberView[]) =>
  members.filter(({ removed }) => !removed).map(({ name, role }) => `${name} ${role}`);
const kidsChores = (kids: object) => ({ key: 'kidschores_data', version: 1, data: { kids, parents: {}, chores: {} } });

describe('a preview', () => {
  it('shows what a file would make, and stores nothing', async () => {
    const { preview, stored } = await settingUp();
    const { household } = (await preview(LEES, { file_name: 'The Lees.json' })).body;
    expect(household).toMatchObject({
      name: 'The Lees',
      time_zone: 'Europe/Lisbon',
      members: [
        { name: 'Ana', role: 'member', points: 12.5 },
        { name: 'Ben', points: 0 },
        { name: 'Pat', role: 'admin' },
      ],
      chores: [{ name: 'Dishes', summary: expect.stringMatching(/Ana.*every day.*18:00/i) }],
      rewards: [{ name: 'Cinema', cost: 40 }],
      history: 0,
    });
    expect(await stored()).toEqual([]);
  });

  it('takes the file’s zone before the browser’s, and a chosen one before both', async () => {
    const { preview } = await settingUp();
    const file = { ...LEES, household: { time_zone: 'Asia/Tokyo' } };
    expect((await preview(file)).body.household.time_zone).toBe('Asia/Tokyo');
    expect((await preview(file, { time_zone: 'UTC' })).body.household.time_zone).toBe('UTC');
  });

  it('asks which circle of several', async () => {
    const { preview } = await settingUp();
    const file = databaseOf(donetick([{}, { circle_id: 2 }]));
    expect((await preview(file)).body).toEqual({
      household: null,
      parts: [
        { id: '1', name: 'The Lees' },
        { id: '2', name: 'Ben’s circle' },
      ],
    });
    expect((await preview(file, { part: '1' })).body.household.name).toBe('The Lees');
  });

  it('says how far it has come, to the holder of the link alone', async () => {
    const seen: unknown[] = [];
    const ask = async (secret: string) =>
      (await server.client().post('/api/v1/links/import_progress', { secret })).body;
    const { server, secret, preview } = await settingUp({
      async rehearse(order, tell) {
        const outcome = await rehearse(order, tell);
        seen.push(await ask(secret), await ask('another'));
        return outcome;
      },
    });
    await preview(LEES);
    expect(seen).toEqual([
      { stage: 'building', percent: 30 },
      { stage: 'waiting', percent: 0 },
    ]);
  });
});

describe('an import', () => {
  it('needs a set-up link', async () => {
    const { server, preview, confirm } = await settingUp();
    const invitation = await (await server.household()).link('Sam');
    for (const link of ['', 'guessed', invitation]) {
      expect((await preview(LEES, {}, { 'Pitchin-Link': link })).status).toBe(410);
      expect((await confirm(LEES, { member: 'Pat' }, { 'Pitchin-Link': link })).status).toBe(410);
    }
  });

  it('makes the importer an admin, who joins by the same link, and its clock runs', async () => {
    const { server, confirm, join } = await settingUp();
    const made = await confirm(LEES, { member: 'Ben' });
    const ben = await join();
    expect(ben.body).toEqual({ ...made.body, role: 'admin' });
    expect(roles(await ben.get('members'))).toEqual(['Ana member', 'Ben admin', 'Pat admin']);
    expect((await join('again')).status).toBe(410);

    await server.at('2027-03-01T20:00');
    const { history } = (await ben.get('export')).state;
    expect(history.at(-1).signal.type).toMatch(/overdue/);
  });

  it.each([
    ['Ben', { members: [{ name: 'Ana' }, { name: 'Ben' }] }, ['Ana member', 'Ben admin']],
    ['Ana', { members: [{ name: 'Ana' }, { name: 'Ben' }] }, ['Ana admin', 'Ben member']],
    ['Pat', { members: [{ name: 'Ana', approver: true }] }, ['Ana approver', 'Pat admin']],
    ['Pat', kidsChores({ a: { name: 'Ana' } }), ['Ana member', 'Pat admin']],
    ['Ana', kidsChores({ a: { name: 'Ana' } }), ['Ana admin']],
    ['Pat', 'Chore,When\nBins,weekly\n', ['Pat admin']],
  ])('leaves %s the only admin of a file that names none (%#)', async (member, file, expected) => {
    const { preview, confirm, join } = await settingUp();
    const { household } = (await preview(file)).body;
    expect(JSON.stringify([household.members, household.notes])).not.toMatch(/admin/i);
    await confirm(file, { member });
    expect(roles(await (await join()).get('members'))).toEqual(expected);
  });

  it('makes one household when it is confirmed twice', async () => {
    const { confirm, stored } = await settingUp();
    const answers = await Promise.all([confirm(LEES, { member: 'Pat' }), confirm(LEES, { member: 'Pat' })]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 410]);
    expect(await stored()).toHaveLength(1);
  });

  it('stores nothing if its link sets a household up while the file is read', async () => {
    const settings = { ...HOUSEHOLD_DEFAULTS, name: 'By hand', time_zone: 'UTC' };
    const { server, secret, confirm, stored } = await settingUp({
      async rehearse(order, tell) {
        const founding = { settings, members: [{ name: 'Sam', admin: true }], chores: [] };
        await setUp(server.households, { secret, username: 'sam', password: 'a good password' }, founding);
        return rehearse(order, tell);
      },
    });
    expect((await confirm(LEES, { member: 'Pat' })).status).toBe(410);
    expect(await stored()).toMatchObject([{ name: 'By hand' }]);
  });

  it('says why a file is refused, in the importer’s language, and leaves the link usable', async () => {
    const { server, secret, confirm, stored } = await settingUp();
    const refused = await confirm(
      'members:\n  - name: Ana\n  - name: Ana\n',
      { member: 'Ana' },
      { 'Accept-Language': 'de' },
    );
    expect(refused).toMatchObject({
      status: 422,
      body: { code: 'file_refused', detail: expect.stringMatching(/^Zeile 3: /) },
    });
    expect(await stored()).toEqual([]);
    expect(await lookUp(server.households, secret)).toMatchObject({ target: null });
    expect((await confirm(LEES, { member: 'Pat' })).status).toBe(200);
  });

  it('speaks the importer’s language, but to a member who had chosen another', async () => {
    const { confirm, join } = await settingUp();
    const spoken = ['en', 'fr', 'sk'];
    const file = kidsChores(Object.fromEntries(spoken.map((tag) => [tag, { name: tag, dashboard_language: tag }])));
    await confirm(file, { member: 'Pat' }, { 'Accept-Language': 'de' });
    const { household, members } = await (await join()).get('export');
    expect(household).toMatchObject({ name: 'Unser Zuhause', language: 'de' });
    expect(members.map(({ language }: { language: string }) => language)).toEqual([null, 'fr', null, null]);
  });

  it('gives an export a new id where its own is in use, and leaves the original alone', async () => {
    const { server, confirm, join } = await settingUp();
    const original = await server.household();
    await original.ana.post('chores/Dishes/claim', {});
    await original.pat.post('chores/Dishes/approve', { member: 'Ana' });
    const file = await original.sam.get('export');
    const { household: id } = (await confirm(file, { member: 'Sam' })).body;

    const { state } = await (await join()).get('export');
    expect(id).not.toBe(original.id);
    expect(state.ledger).toEqual(file.state.ledger);
    expect(state.history.slice(0, -1)).toEqual(file.state.history);
    expect(await original.sam.get('export')).toEqual(file);
  });
});
