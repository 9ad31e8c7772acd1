import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Housekeeper } from '../../src/home-assistant/housekeeper.ts';
import { openNotebook } from '../../src/home-assistant/mqtt/notebook.ts';
import { Publisher } from '../../src/home-assistant/mqtt/publisher.ts';
import { noteNotice } from '../../src/managers/channels/notices.ts';
import type { MqttSettings } from '../../src/schema/home/mqtt.ts';
import type { Message } from '../../src/schema/messages.ts';
import { SimulatedHome, type WrittenHome } from '../../src/simulate/home.ts';
import { loadArchive } from '../../src/store/past.ts';
import { TABLE_KINDS } from '../../src/store/table-kinds.ts';
import type { Store, Tables } from '../../src/store/tables.ts';
import { setConnection } from '../../src/store/write/connection-rows.ts';
import { addLink } from '../../src/store/write/reach-rows.ts';
import { chore, PHONES, wiredHome } from '../channels/home.ts';
import { importAndExport } from '../formats/round-trip.ts';
import { keepPhoto } from '../support/photos.ts';
import { backUp, cli } from './backups.ts';
import { foundHome, type NewPlace, open, present, visit } from './home.ts';

/** Each is in the database while she is a member. Her notes all hold “hush”, and she was first called Quirina. */
const MARKS = [
  /z[eé]ldarine/i,
  /quirina/i,
  /hush/,
  /15550000001/,
  /7770001234/,
  /pixel_nine/,
  /secret-subject/,
  /FREQ=WEEKLY;BYDAY=SA/,
  /2027-07-19|1815948000000/,
];
/** Rows of these are hers alone. */
const HER_TABLES = Object.entries(TABLE_KINDS).flatMap(([table, kind]) =>
  kind !== 'content' || ['messages', 'photos', 'conversations', 'chat_turns'].includes(table) ? [table] : [],
);

async function everyTable({ db }: Store) {
  const tables: Record<string, string> = {};
  for (const table of Object.keys(TABLE_KINDS)) {
    const rows = await db
      .selectFrom(table as keyof Tables)
      .selectAll()
      .execute();
    tables[table] = JSON.stringify(rows, (key, value) => (key.endsWith('_jpeg') ? undefined : value));
  }
  return tables;
}

function found(texts: Record<string, string>, marks: (RegExp | string)[]) {
  return Object.entries(texts).flatMap(([where, text]) =>
    marks.flatMap((mark) => {
      const at = text.search(mark);
      return at < 0 ? [] : [`${where}: ${text.slice(Math.max(at - 60, 0), at + 40)}`];
    }),
  );
}

/** An approver who has used all that there is. */
async function livedIn(store: Store) {
  const daily = ['Dishes', 'Bins', 'Plants'].map((name) => ({
    ...chore(name, 'Ana'),
    photo_proof: 'optional' as const,
  }));
  const home = await wiredHome({ store, chores: [...daily, chore('Beds', 'Ben'), chore('Floor', 'Ben')] });
  const { households, core } = home.server();
  const { ana, ben, pat, sam, clock } = home;
  const her = home.idOf('Ana');
  let keys = 0;
  const must = async (client: typeof ana, path: string, body?: object, method = 'POST') => {
    const answer = await client.send(method, path, body, { 'Idempotency-Key': `key-${keys++}` });
    expect(answer.body.detail, path).toBeUndefined();
    await home.sent();
    return answer.body;
  };
  const me = `members/${her}`;
  const photo = (by: string) => keepPhoto(households, home.id, home.idOf(by));
  const [firstFace, face, proof, witnessed, waiting, bensFace] = [
    await photo('Sam'),
    await photo('Sam'),
    await photo('Ana'),
    await photo('Pat'),
    await photo('Ana'),
    await photo('Ana'),
  ];

  await home.onWhatsApp(['Ana', 'Pat']);
  await must(sam, me, { name: 'Quirina', role: 'approver' }, 'PATCH');
  await must(ana, 'chores/Plants/claim', { member: her, photo: waiting });
  await must(pat, 'chat', { text: 'what is waiting?' });
  await home.pass(60);
  await must(sam, me, { name: 'Zéldarine Smith', picture: `photo:${firstFace}` }, 'PATCH');
  await must(sam, me, { away: { start: '2027-06-05', repeat: 'FREQ=WEEKLY;BYDAY=SA', for: '1d' } }, 'PATCH');
  await must(sam, 'members/Ben', { name: 'Ben Smith', picture: `photo:${bensFace}` }, 'PATCH');
  const bens = `members/${home.idOf('Ben')}`;
  await home.pass(60);

  await home
    .server()
    .client()
    .post('/api/v1/links/join', { secret: await home.link('Ana'), username: 'zeldarine', password: 'correct horse' });
  const token = await home.token({ name: 'hush tag', member: her, scope: 'full' });
  const herself = token as unknown as typeof ana;
  const identity = {
    household: home.id,
    member: her,
    issuer: 'https://id.example',
    subject: 'secret-subject',
    name: 'zeldarine',
  };
  await households.writeAccess([{ write: 'set_identity', identity }]);
  await must(sam, `${me}/pin`, { pin: '2468' }, 'PUT');
  await must(sam, 'calendar_links', { member: her });
  await must(sam, 'channels/push', { contact: 'sam@chores.example' }, 'PUT');
  await must(herself, `${me}/push_devices`, { ...home.push.browser().device, name: 'Zeldarine’s laptop' });
  await home.onTelegram([]);
  home.telegram.write(7770001234, '/start WRONG1');
  home.telegram.write(7770001234, `/start ${await home.code(her, 'telegram')}`);
  await home.polled();
  const phone = { channel: 'companion', address: 'mobile_app_pixel_nine', alias: null, label: 'pixel_nine' } as const;
  const times = { linked_at: clock.now(), heard_at: clock.now(), stopped: false };
  await households.writeRows([addLink({ household: home.id, member: her, ...phone, ...times })]);

  await must(sam, 'goals', { name: 'Helper', metric: 'completions', threshold: 1 });
  await must(sam, 'rewards', { name: 'Film', cost: 1 });
  await must(herself, 'chores/Dishes/claim', { member: her, photo: proof });
  await must(pat, 'chores/Dishes/disapprove', { member: her, note: 'hush, still greasy' });
  await must(pat, 'chores/Bins/complete', { member: her, photo: witnessed });
  await must(ben, 'chores/Beds/claim', { member: home.idOf('Ben') });
  await must(herself, 'chores/Beds/disapprove', { member: home.idOf('Ben'), note: 'hush, not tucked in' });
  await must(herself, 'chores/Floor/takeover', { member: her, from: home.idOf('Ben') });
  await must(pat, 'chores/Floor/complete', { member: her, for: home.idOf('Ben') });
  await must(pat, `${me}/adjust`, { points: 7, note: 'hush money' });
  const { entry } = await must(herself, `${bens}/adjust`, { points: 3, note: 'hush, a gift' });
  await must(pat, 'ledger/reverse', { entry });
  await must(pat, `${bens}/adjust`, { points: 2, note: 'For carrying Zeldarines bag' });
  await must(pat, `${bens}/adjust`, { points: 4, note: 'For Grandma Smith' });
  await must(herself, 'rewards/Film/redeem', { member: her });
  await must(pat, 'rewards/Film/disapprove', { member: her, note: 'hush, not today' });
  await must(herself, `${me}/pause`, { from: '2027-07-19', until: '2027-07-25' });
  await must(herself, `${me}/focus`, { until: '2027-03-01T08:30' });
  await must(herself, 'chat', { text: 'hush what is left today' });
  await must(pat, 'chat', { text: 'thanks' });
  await must(pat, 'chat', { text: 'what is waiting?' });
  await home.write(PHONES.Pat, 'what is waiting?');
  await home.write(PHONES.Ana, 'my points');
  await pat.post('members/Zeldarine/adjust', { points: 1 }, { 'Idempotency-Key': 'refused' });
  const messages: Message[] = present(await loadArchive(store, home.id)).messages.filter(
    ({ member }) => member !== her,
  );
  const notice = {
    household: home.id,
    id: 'n',
    member: home.idOf('Ben'),
    phone: 'mobile_app_b',
    sent_at: 0,
    buttons: [],
  };
  await noteNotice(households, { ...notice, messages }, 'hash');

  const people = ['person.zeldarine', 'device_tracker.pixel_nine', 'person.ben_smith'];
  const housekeeping = {
    enabled: true,
    notify: [her],
    people,
    grace: '0m',
    calendars: [{ entity: 'calendar.zeldarines_shifts' }],
  };
  await must(sam, '', { housekeeping, focus_when: { [her]: 'input_boolean.zeldarine_focus' } }, 'PATCH');
  const house = new SimulatedHome();
  const housekeeper = new Housekeeper(core, clock, present(await households.read(home.id)).household, house);
  const out: WrittenHome = Object.fromEntries(people.map((person) => [person, 'not_home']));
  for (const report of [
    out,
    { 'person.zeldarine': 'home' },
    out,
    { 'person.zeldarine': 'home', 'person.ben_smith': 'home' },
  ]) {
    house.set('UTC', report);
    housekeeper.hear();
    await housekeeper.idle();
  }
  await housekeeper.stop();

  // The broker is a map, and the server is kept from dialling one.
  await home.server().channels.stop();
  const settings = { discovery_prefix: 'homeassistant', approves_as: home.idOf('Sam') } as MqttSettings;
  await households.writeRows([setConnection(home.id, 'mqtt', settings)]);
  const post = { households, household: home.id, settings };
  const retained = new Map<string, string>();
  const publisher = new Publisher(post, await openNotebook(post), async (sent) => {
    for (const { topic, payload, retain } of sent) if (retain) retained.set(topic, payload);
  });
  const published = async () => {
    await publisher.show();
    return JSON.stringify([...retained]);
  };
  expect(await published()).toMatch(/zeldarine/);
  await must(sam, me, { picture: `photo:${face}` }, 'PATCH');
  return { ...home, her, bens, must, published, bensFace, photos: [firstFace, face, proof, witnessed, waiting] };
}

export function erasureTests(newPlace: NewPlace) {
  it.each(['is there', 'has left'])(
    'leaves nothing of a member who %s, and others’ records as they were',
    async (when) => {
      const place = await newPlace();
      const store = await open(place);
      const neighbours = await foundHome(store, 'neighbours');
      const home = await livedIn(store);
      const { sam, her, must } = home;
      const marks = [...MARKS, ...home.photos];
      const before = await everyTable(store);
      expect(marks.filter((mark) => found(before, [mark]).length === 0)).toEqual([]);
      if (when === 'has left') await must(sam, `members/${her}`, undefined, 'DELETE');
      const sums = async () => {
        const { statistics, streaks } = await everyTable(store);
        const { ledger } = present(await loadArchive(store, home.id));
        const sorted = (rows = '') => JSON.parse(rows).map(JSON.stringify).sort();
        const helped = (await sam.get('takeovers')).entries;
        return [sorted(statistics), sorted(streaks), ledger.map(({ cause: _, ...row }) => row), helped];
      };
      await neighbours.households.wake('neighbours');
      const [summed, untouched] = [await sums(), await neighbours.archive()];

      // Once she has left, nothing says whose phone that was.
      const sources = ['person.zeldarine', 'device_tracker.pixel_nine', 'calendar.zeldarines_shifts'];
      await must(sam, `members/${her}/erase`, when === 'has left' ? { sources } : {});

      const tables = await everyTable(store);
      expect(found(tables, marks)).toEqual([]);
      expect(found({ broker: await home.published(), ...(await everyTable(store)) }, marks)).toEqual([]);
      const hers = HER_TABLES.filter((table) => tables[table]?.includes(`"member_id":"${her}"`));
      // The face that she took of Ben is his.
      expect([hers, JSON.parse(tables.photos ?? '').map(({ id }: { id: string }) => id)]).toEqual([
        ['photos'],
        [home.bensFace],
      ]);
      const exported = await sam.get('export');
      const files = [await backUp(place)];
      if (!place.databaseUrl)
        files.push(
          ...readdirSync(place.folder).flatMap((name) =>
            name.startsWith('pitchin.db') ? [join(place.folder, name)] : [],
          ),
        );
      const bytes = Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')]));
      expect(found({ export: JSON.stringify(exported), ...bytes }, marks)).toEqual([]);

      expect([await sums(), await neighbours.archive()]).toEqual([summed, untouched]);
      expect(tables.ledger).toContain('For Grandma Smith');
      expect((await home.pat.get('chat')).turns).toMatchObject([{ said: 'thanks' }]);
      expect((await sam.get('')).housekeeping).toMatchObject({ people: ['person.ben_smith'], calendars: [] });
      expect(JSON.stringify(await sam.get('home/log'))).toContain('Home again: person.ben_smith.');
      const sentences = async () => JSON.stringify(await sam.get('history?detail=all&limit=200'));
      expect(await sentences()).toMatch(/Former member took over/);
      await must(sam, 'members/Sam/inbox', { language: 'de' }, 'PATCH');
      expect(await sentences()).toMatch(/Ehemaliges Mitglied/);
      expect(await sentences()).not.toMatch(/Former member/);

      const { state } = await importAndExport(exported, home.clock.now());
      expect(state.household.members.find(({ id }) => id === her)).toMatchObject({
        name: 'Former member',
        erased: true,
      });
      // Life goes on, and her claim that waited can still be answered.
      await must(sam, 'chores/Plants/approve', { member: her });
      await home.clock.advanceTo(home.clock.now() + 3 * 86_400_000);
      await must(sam, 'chores/Beds/complete', { member: home.idOf('Ben') });
      expect(home.server().logged).toEqual([]);
    },
  );

  it('is for admins, spares the last one, does not guess between namesakes, and can be sent twice', async () => {
    const home = await foundHome(await open(await newPlace()));
    const erase = async (member: string, more = {}, by = 'Pat', scope: 'full' | 'read' = 'full') => {
      const command = { type: 'erase_member', args: { member, ...more } } as const;
      const answer = await home.households.run({ ...home.admin, member: by, scope }, command);
      return answer.ok || answer.refusal.code;
    };
    const { id } = await home.member('Ana');
    await home.must('edit_member', { member: 'Ben', role: 'approver' });
    await home.must('remove_member', { member: 'Ana' });
    await home.must('add_member', { name: 'ana' });
    const before = await home.archive();
    expect([
      await erase(id, {}, 'Ben'),
      await erase(id, {}, 'Pat', 'read'),
      await erase('Pat'),
      await erase('Ana'),
      await erase('Nobody'),
      await erase(id, { sources: ['person.typo'] }),
    ]).toEqual(['not_admin', 'token_too_narrow', 'last_admin', 'several_members', 'unknown_member', 'unlisted_source']);
    expect(await home.archive()).toEqual(before);

    expect(await erase(id)).toBe(true);
    const erased = await home.archive();
    expect([await erase(id), await home.archive()]).toEqual([true, erased]);
    expect(erased.household.members.map(({ name }) => name)).toEqual(['Pat', 'Former member', 'Ben', 'ana']);
    expect(await home.inMemory()).toEqual(await home.stored());
  });

  it('takes the messages that go off others’ unread count, unless they had been read', async () => {
    const home = await foundHome(await open(await newPlace()));
    const ask = (member: string) =>
      home.households.run({ ...home.admin, member }, { type: 'request_pause', args: { member } });
    const unread = async () => (await home.stored()).post.boxes[(await home.member('Pat')).id]?.unread;
    await home.must('add_member', { name: 'Cy' });
    await ask('Cy');
    await home.must('read_inbox', { member: 'Pat' });
    await ask('Ana');
    await ask('Ben');
    const counts = [await unread()];
    for (const member of ['Cy', 'Ana']) {
      await home.must('erase_member', { member });
      counts.push(await unread());
    }
    expect(counts).toEqual([2, 2, 1]);
  });

  it('is done from the command line only with --yes', async () => {
    const place = await newPlace();
    await (await foundHome(await open(place))).store.close();
    expect(await cli(place, ['erase', 'ana'])).toMatchObject({
      code: 2,
      err: expect.stringMatching(/erase Ana.*--yes/),
    });
    expect((await cli(place, ['erase', 'Pat', '--yes'])).err).toMatch(/needs an admin/);
    expect((await cli(place, ['export'])).out).toContain('"Ana"');
    expect(await cli(place, ['erase', 'ana', '--yes'])).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^Ana was erased/),
    });
    expect(JSON.stringify(await visit(await open(place), 'home').archive())).not.toContain('Ana');
  });
}
