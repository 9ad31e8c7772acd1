import { describe, expect, it } from 'vitest';
import { expectRoundTrip, importAndExport } from '../formats/round-trip.ts';
import { berlin, DISHES, testServer } from '../support/server.ts';

const CHORES = [
  { name: 'Müll rausbringen', assignees: ['Ana'], room: 'Küche', labels: ['Outdoors', 'outdoors', 'Quick'] },
  { name: 'Straße fegen', assignees: ['Ben'], labels: ['Outdoors'], description: 'The broom is in the shed.' },
  { name: '<b>Žofie</b>', assignees: ['Ana'], room: 'KUCHE', checklist: ['Wipe the Łóżko'] },
  { name: '李明', assignees: ['Ben'], room: '=1+1', labels: ['パン'] },
  { name: 'Old pram', assignees: ['Ana'], room: 'Küche', archived: true },
];

describe('rooms, labels and search', () => {
  it.each([
    [{}, [0, 1, 2, 3]],
    [{ q: 'MULL' }, [0]],
    [{ q: 'Mu\u0308ll' }, [0]],
    [{ q: 'strasse' }, [1]],
    [{ q: 'shed outdoors' }, [1]],
    [{ q: 'lozko' }, [2]],
    [{ q: '<b>zofie' }, [2]],
    [{ q: '明' }, [3]],
    [{ q: 'ハン' }, []],
    [{ q: '.*' }, []],
    [{ room: 'küche' }, [0, 2]],
    [{ room: 'Kü' }, []],
    [{ room: '=1+1' }, [3]],
    [{ label: 'OUTDOORS' }, [0, 1]],
    [{ label: 'outdoors', member: 'Ben' }, [1]],
    [{ room: 'Küche', archived: 'true' }, [4]],
  ])('finds %j', async (search, wanted) => {
    const { ana } = await (await testServer()).household(CHORES);
    const found = await ana.get(`chores?${new URLSearchParams(search)}`);
    expect(found.map(({ name }) => name)).toEqual(wanted.map((index) => CHORES[index]?.name));
  });

  it('keeps a label once, and names what is wrong with bad input', async () => {
    const { pat } = await (await testServer()).household(CHORES);
    expect((await pat.get('chores?q=mull'))[0].labels).toEqual(['Outdoors', 'Quick']);
    expect((await pat.get('chores?member=Nobody')).code).toBe('unknown_member');
    expect(await pat.get('chores?archived=yes')).toMatchObject({ status: 422, setting: 'archived' });
    for (const [changes, setting] of [
      [{ room: ' ' }, 'room'],
      [{ labels: Array(21).fill('x') }, 'labels'],
      [{ checklist: ['Wash', ''] }, 'checklist.1'],
      [{ checklist: [{ txt: 'Wash' }] }, 'checklist.0'],
    ] as const) {
      expect((await pat.send('PATCH', 'chores/李明', changes)).body).toMatchObject({ code: 'invalid_chore', setting });
    }
  });
});

describe('links', () => {
  it.each([
    [undefined, ''],
    ['https://home.example/pitchin', 'https://home.example/pitchin/'],
  ])('lead to the chore by its id, with %s as the public address', async (publicUrl, base) => {
    const { ana } = await (await testServer({ publicUrl })).household(CHORES);
    const { id } = await ana.get('chores/李明');
    expect(await ana.get('chore_links')).toHaveLength(4);
    expect(await ana.get('chore_links?label=パン')).toEqual([
      { chore: id, name: '李明', url: `${base}#/chores/${id}` },
    ]);
  });
});

describe('checklists', () => {
  async function kitchen(settings = {}) {
    const server = await testServer();
    const chore = { ...DISHES, assignees: ['Ana', 'Ben'], checklist: ['Wash', 'Dry', 'Put away'], ...settings };
    const home = await server.household([chore]);
    const tick = async (step: string, more = {}) =>
      (await home.ana.post('chores/Dishes/tick_step', { member: 'Ana', step, ...more })).body.code;
    const ticked = async (share = 0) => {
      const { checklist, shares } = await home.pat.get('chores/Dishes');
      return shares[share].ticked.map((id) => checklist.find((step) => step.id === id).text);
    };
    const edit = (checklist: unknown[]) => home.pat.send('PATCH', 'chores/Dishes', { checklist });
    return { ...home, server, tick, ticked, edit };
  }

  it('keeps ticks for each share, says each once, and claims nothing with the last', async () => {
    const { tick, ticked, pat } = await kitchen();
    for (const step of ['dry', 'Dry', 's1', 'Put away']) await tick(step);
    expect([await ticked(), await ticked(1), await pat.get('claims')]).toEqual([['Wash', 'Dry', 'Put away'], [], []]);
    await tick('Wash', { done: false });
    const lines = async (query: string) => (await pat.get(`history?kind=work${query}`)).entries.map((e) => e.sentence);
    expect(await lines('')).toEqual([]);
    expect(await lines('&detail=all')).toEqual([
      'Ana unticked “Wash” in Dishes.',
      'Ana ticked “Put away” in Dishes.',
      'Ana ticked “Wash” in Dishes.',
      'Ana ticked “Dry” in Dishes.',
    ]);
    expect([await tick('Polish'), await tick('Wash', { round: 99 })]).toEqual(['unknown_step', 'stale_round']);
  });

  it('lets a claim pass with steps left, holds the ticks while it waits, and clears them with the round', async () => {
    const { tick, ticked, ana, pat, server } = await kitchen();
    await tick('Wash');
    expect((await ana.post('chores/Dishes/claim', { member: 'Ana' })).status).toBe(200);
    expect([await tick('Dry'), await ticked()]).toEqual(['pending_claim', ['Wash']]);
    await pat.post('chores/Dishes/disapprove', { member: 'Ana' });
    await tick('Dry');
    await pat.post('chores/Dishes/set_due', { member: 'Ana', due: '2027-03-01T20:00' });
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    expect(await ticked()).toEqual(['Wash', 'Dry']);
    await server.at('2027-03-02T08:00');
    expect(await ticked()).toEqual([]);
  });

  it('follows a step that is moved or reworded, and hands no tick on to a new one', async () => {
    const { tick, ticked, edit } = await kitchen();
    await tick('Wash');
    await tick('Put away');
    await edit(['Scrape', 'put away', 'Wash', 'Wash']);
    expect(await ticked()).toEqual(['put away', 'Wash']);
    await edit([{ id: 's1', text: 'Wash well' }, 'Scrape']);
    expect(await ticked()).toEqual(['Wash well']);
    await edit([{ id: 's3', text: 'Sweep' }, { id: 's3', text: 'Mop' }, 'Wash well']);
    expect(await ticked()).toEqual(['Wash well']);
  });

  it.each(['at_midnight_multi', 'upon_completion'])('starts afresh with %s, unless that is undone', async (reset) => {
    const { tick, ticked, ana } = await kitchen({ reset, auto_approve: true });
    await tick('Wash');
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    expect(await ticked()).toEqual([]);
    await ana.post('chores/Dishes/take_back', {});
    expect(await ticked()).toEqual(['Wash']);
  });

  it('goes with the share to whoever takes it over', async () => {
    const { tick, ticked, ben } = await kitchen();
    await tick('Wash');
    await ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' });
    await ben.post('chores/Dishes/tick_step', { member: 'Ben', for: 'Ana', step: 'Dry' });
    expect([await tick('Put away'), await ticked(), await ticked(1)]).toEqual(['taken_over', ['Wash', 'Dry'], []]);
  });
});

describe('the archive', () => {
  it('takes a chore off the board and out of the plan, and keeps its history and statistics', async () => {
    const server = await testServer();
    const { pat } = await server.household([{ ...DISHES, assignees: ['Ana', 'Ben'] }]);
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    const counted = (await pat.get('statistics')).chores;
    expect(counted).toMatchObject([{ name: 'Dishes' }]);
    await pat.send('PATCH', 'chores/Dishes', { archived: true });
    await server.at('2027-03-05T08:00');
    expect(await pat.get('board')).toMatchObject({ chores: [], archived_chores: [{ name: 'Dishes' }] });
    expect((await pat.get('statistics')).chores).toEqual(counted);
    expect((await pat.get('fair_shares')).verdict).toBe('nothing_to_split');
    expect((await pat.get('chores/Dishes/shares/Ben/why')).sentence).toBe('It is archived, so nothing is owed.');
    await pat.send('PATCH', 'chores/Dishes', { archived: false });
    expect((await pat.get('history?chore=Dishes')).entries.map(({ sentence }) => sentence)).toEqual([
      'Pat brought Dishes back from the archive.',
      'Pat archived Dishes.',
      'Pat marked Dishes done for Ana (+5 points).',
      'Dishes was added.',
    ]);
  });
});

it('keeps all of these, and the ticks, through an export and an import', async () => {
  const { ana, sam } = await (await testServer()).household(CHORES);
  await ana.post(`chores/${encodeURIComponent('<b>Žofie</b>')}/tick_step`, { member: 'Ana', step: 's1' });
  const { state, format: _format, format_version: _version, id: _id, ...file } = await sam.get('export');
  const now = berlin('2027-03-01T09:00');
  expect((await importAndExport(file, now)).chores).toEqual(file.chores);
  const restored = await importAndExport(await sam.get('export'), now);
  expect(restored.state.household.chores[2]?.rounds[0]?.shares[0]?.ticks?.steps).toEqual(['s1']);
  expect(restored.state.household.chores).toEqual(state.household.chores);
  await expectRoundTrip(restored, now);
});
