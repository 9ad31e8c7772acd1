import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { obey } from '../../src/home-assistant/mqtt/commands.ts';
import { english } from '../../src/locales/translate.ts';
import type { MqttSettings } from '../../src/schema/home/mqtt.ts';
import { setConnection } from '../../src/store/write/connection-rows.ts';
import { chatHome, daily } from '../chat/home.ts';
import { keepPhoto, prints } from '../support/photos.ts';
import { testServer } from '../support/server.ts';
import { withWall } from '../support/wall.ts';

const CHORES = [
  daily('Room', 'Ana', { photo_proof: 'required', remind_before: '1h' }),
  daily('Cat', 'Ana', { photo_proof: 'optional' }),
  daily('Dishes', 'Ben', { remind_before: '1h' }),
  daily('Oven', 'Pat', { photo_proof: 'required' }),
];
const NEEDED =
  '“Room” needs a photo. Tick it off in the app or on the wall tablet, or ask an approver to mark it done.';

async function family() {
  const { server, home, tablet, setPin } = await withWall(CHORES);
  const photoBy = (name: string) => keepPhoto(server.households, home.id, home.idOf(name));
  return { server, ...home, tablet, setPin, photoBy };
}

describe('a chore’s photo proof', () => {
  it('is needed, welcome or refused, as the chore says', async () => {
    const { ana, ben, photoBy } = await family();
    const photo = await photoBy('Ana');
    expect((await ana.post('chores/Room/claim', { member: 'Ana' })).body.detail).toBe(NEEDED);
    const tried = [
      await ben.post('chores/Dishes/claim', { member: 'Ben', photo: await photoBy('Ben') }),
      await ana.post('chores/Room/claim', { member: 'Ana', photo: 'nothing' }),
      await ana.post('chores/Room/claim', { member: 'Ana', photo }),
      await ana.post('chores/Cat/claim', { member: 'Ana' }),
    ];
    expect(tried.map(({ body }) => body.code)).toEqual(['photo_not_wanted', 'unknown_photo', undefined, undefined]);
    expect((await ana.get('board')).claims.map((claim) => claim.photo)).toEqual([photo, undefined]);
  });

  it('is not needed of an approver who vouches for someone else, but is for their own work', async () => {
    const { pat, sam, photoBy } = await family();
    const tried = [
      await pat.post('chores/Oven/complete', { member: 'Pat' }),
      await pat.post('chores/Room/stand_in', { member: 'Pat', for: 'Ana' }),
      await pat.post('chores/Oven/complete', { member: 'Pat', photo: await photoBy('Pat') }),
      await sam.post('chores/Room/complete', { member: 'Ana' }),
    ];
    expect(tried.map(({ body }) => body.code)).toEqual(['photo_needed', 'photo_needed', undefined, undefined]);
  });

  it('stands once in history for each piece of work, until it is 90 days old', async () => {
    const { server, ana, pat, photoBy } = await family();
    const [room, oven] = [await photoBy('Ana'), await photoBy('Pat')];
    await ana.post('chores/Room/claim', { member: 'Ana', photo: room });
    await pat.post('chores/Room/approve', { member: 'Ana' });
    await pat.post('chores/Oven/complete', { member: 'Pat', photo: oven });
    const shown = async () => (await pat.get('history?limit=200')).entries.flatMap(({ photo }) => photo ?? []);
    expect(await shown()).toEqual([oven, room]);
    for (const name of ['Room', 'Cat', 'Dishes', 'Oven']) await pat.send('PATCH', `chores/${name}`, { archived: true });
    await server.at('2027-04-15T08:00');
    expect(await shown()).toEqual([oven, room]);
    await server.at('2027-05-30T07:59');
    expect(await shown()).toEqual([oven, room]);
    await server.at('2027-05-30T08:00');
    expect(await shown()).toEqual([]);
  });
});

describe('where no photo can be sent', () => {
  it('chat says so, ticks off the rest, and takes an approver’s word', async () => {
    const home = await chatHome(CHORES);
    expect((await home.says('Ana', 'did the room and the cat')).text).toContain(NEEDED);
    expect([await home.state('Room', 'Ana'), await home.state('Cat', 'Ana')]).toEqual(['pending', 'claimed']);
    await home.says('Pat', "mark ana's room as done");
    expect(await home.state('Room', 'Ana')).toBe('approved');
  });

  it('a reminder has no button that could only be refused', async () => {
    const home = await chatHome(CHORES);
    await home.run('remove_chore', { chore: 'Cat' });
    await home.at('2027-03-01T17:30');
    expect([home.buttonsTo('Ana').length, home.buttonsTo('Ben').length]).toEqual([0, 1]);
  });

  it('MQTT answers with the reason, takes an approver’s word, and has no dashboard tile that claims it', async () => {
    const { server, id, idOf, sam } = await family();
    const settings = { url: null, discovery_prefix: 'homeassistant', approves_as: idOf('Sam') } as MqttSettings;
    await setConnection(id, 'mqtt', settings)(server.store.db);
    const send = async (command: string) => {
      const payload = JSON.stringify({ command, chore: 'Room', member: 'Ana' });
      const post = { households: server.households, household: id, settings, language: english };
      return JSON.parse((await obey(post, { topic: '', payload, retain: false }, expect.fail)).payload);
    };
    expect(await send('claim')).toMatchObject({ ok: false, code: 'photo_needed', detail: NEEDED });
    expect(await send('complete')).toMatchObject({ ok: true });
    const { cards } = parse((await sam.get('mqtt/examples')).dashboard).views[0].sections[1];
    expect([...new Set(cards.filter((card) => card.tap_action).map(({ name }) => name))]).toEqual(['Cat']);
  });
});

describe('who sees a photo', () => {
  it('is its household, and nobody else', async () => {
    const { server, id, ben, photoBy } = await family();
    const [photo, other] = [await photoBy('Ana'), await server.household(CHORES)];
    const seen = await ben.open('GET', `photos/${photo}`);
    expect(Buffer.from(await seen.arrayBuffer())).toEqual(prints().full);
    expect(Object.fromEntries(seen.headers)).toMatchObject({
      'content-type': 'image/jpeg',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
    expect((await ben.open('GET', `photos/${photo}?size=small`)).headers.get('Cache-Control')).toMatch(/^private,/);
    const path = `/api/v1/households/${id}/photos/${photo}`;
    const tried = [
      await server.client().send('GET', path),
      await other.sam.send('GET', path),
      await other.sam.send('DELETE', path),
      await other.sam.send('GET', `photos/${photo}`),
      await other.sam.send('DELETE', `photos/${photo}`),
      await other.ana.post('chores/Room/claim', { member: 'Ana', photo }),
      await other.sam.send('PATCH', 'members/Ana', { picture: `photo:${photo}` }),
      await other.sam.post('chores', { name: 'Bed', assignees: ['Ana'], picture: `photo:${photo}` }),
    ];
    expect(tried.map(({ body }) => body.code)).toEqual([
      ...['not_signed_in', 'not_found', 'not_found'],
      ...Array(5).fill('unknown_photo'),
    ]);
  });

  it('is the wall for a picture, and for a proof only while it waits and an approver’s PIN holds', async () => {
    const { server, sam, tablet, setPin, photoBy } = await family();
    const photos = { face: await photoBy('Sam'), proof: await photoBy('Ana'), unused: await photoBy('Ana') };
    const other = await server.household();
    const theirs = await keepPhoto(server.households, other.id, other.idOf('Sam'));
    await other.sam.send('PATCH', 'members/Ana', { picture: `photo:${theirs}` });
    const visible = async () => {
      const names = [];
      for (const [name, photo] of Object.entries({ ...photos, theirs })) {
        if ((await tablet.open('GET', `/api/v1/wall/photos/${photo}`)).ok) names.push(name);
      }
      return names;
    };
    await sam.send('PATCH', 'members/Ana', { picture: `photo:${photos.face}` });
    const { chore, owner, round } = (await tablet.jobs('Ana')).find(({ name }) => name === 'Room') ?? expect.fail();
    const tap = { chore, member: 'Ana', for: owner, round };
    expect((await tablet.act('claim', { ...tap, tap: '1' })).code).toBe('photo_needed');
    const { claim } = await tablet.act('claim', { ...tap, tap: '2', photo: photos.proof });
    expect(await visible()).toEqual(['face']);

    await Promise.all([setPin('Pat'), setPin('Ben')]);
    await tablet.unlock('Ben');
    expect(await visible()).toEqual(['face']);
    await tablet.unlock('Pat');
    expect(await visible()).toEqual(['face', 'proof']);
    await tablet.act('approve', { chore, member: 'Ana', claim });
    expect(await visible()).toEqual(['face']);
  });
});

it('lets its uploader or an approver delete a photo, once nothing waits on it', async () => {
  const { ana, ben, pat, photoBy } = await family();
  const [photo, second] = [await photoBy('Ana'), await photoBy('Ana')];
  const remove = async (by: typeof ana, id = photo) => (await by.send('DELETE', `photos/${id}`)).body.code;
  await ana.post('chores/Room/claim', { member: 'Ana', photo });
  expect([await remove(ben), await remove(ana), await remove(pat, second)]).toEqual([
    'not_yourself',
    'photo_in_use',
    undefined,
  ]);
  await pat.post('chores/Room/approve', { member: 'Ana' });
  expect([await remove(ana), (await pat.get(`photos/${photo}`)).code]).toEqual([undefined, 'unknown_photo']);
  expect(JSON.stringify(await pat.get('history'))).not.toContain(photo);
});

it('leaves out a picture that names a photo, where a household comes from a file without any', async () => {
  const picture = 'photo:abc';
  const members = [
    { name: 'Ana', picture },
    { name: 'Sam', admin: true, picture },
  ];
  const { sam } = await (await testServer()).household(
    [daily('Bed', 'Ana', { picture })],
    { currency_picture: picture },
    members,
  );
  expect(JSON.stringify(await sam.get('board'))).toContain('"Bed"');
  expect(JSON.stringify([await sam.get('board'), await sam.get('')])).not.toContain(picture);
});
