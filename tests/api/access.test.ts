import { describe, expect, it } from 'vitest';
import { commandOperations, operations } from '../../src/schema/operations.ts';
import { DISHES, testServer } from '../support/server.ts';

const BODIES: Record<string, object> = {
  preview_chore: { settings: {} },
  preview_phrase: { text: 'Bins' },
  preview_goal: { name: 'G' },
  create_token: { name: 'T', member: 'Ana', scope: 'full' },
  say: { text: 'help' },
  add_webhook: { name: 'W', url: 'nowhere', events: ['work'] },
  add_tablet: { name: 'T' },
  set_pin: { pin: '1234' },
  allow_mqtt_approvals: { allowed: true },
  set_up_whatsapp: { account_sid: `AC${'0'.repeat(32)}`, auth_token: 'a-twilio-token', sender: '+15550000000' },
  set_up_telegram: { bot_token: `1:${'t'.repeat(35)}` },
  link_phone: { phone: 'mobile_app_pixel' },
  add_push_device: {
    name: 'T',
    endpoint: 'https://push.example',
    keys: { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) },
  },
};

/** From the published document, so that a new route cannot be forgotten. */
async function documented(server: Awaited<ReturnType<typeof testServer>>, household: string) {
  const { paths } = await server.client().get('/api/openapi.json');
  return Object.entries(paths).flatMap(([template, methods]) =>
    Object.entries(methods as object).map(([method, { operationId, security }]) => ({
      id: operationId,
      isPublic: security?.length === 0,
      ofHousehold: template.includes('/households/{household}'),
      request: [
        method.toUpperCase(),
        template
          .replace('{household}', household)
          .replace('{chore}', 'Dishes')
          .replace('{member}', 'Ana')
          .replace(/\{(token|reward|preset|goal)\}/, 'x'),
        BODIES[operationId],
      ] as const,
    })),
  );
}

describe('who may do what', () => {
  it('documents every operation, and lets nobody in without signing in', async () => {
    const server = await testServer();
    const all = await documented(server, (await server.household()).id);
    const open = ['get_health', 'read_calendar', 'download_template', 'twilio_message', 'twilio_status'];
    expect(all.map(({ id }) => id).sort()).toEqual(
      [...Object.keys(operations), 'follow_events', 'download_history', ...open].sort(),
    );
    expect(all.filter(({ id }) => open.includes(id)).map(({ isPublic }) => isPublic)).toEqual(open.map(() => true));
    for (const { id, request } of all.filter(({ isPublic }) => !isPublic)) {
      expect([id, (await server.client().send(...request)).status]).toEqual([id, 401]);
    }
  });

  it('shows another household’s admin nothing, and lets them change nothing', async () => {
    const server = await testServer();
    const [ours, theirs] = [await server.household(), await server.household()];
    const before = await ours.sam.get('export');
    for (const { id, request } of (await documented(server, ours.id)).filter(({ ofHousehold }) => ofHousehold)) {
      expect([id, (await theirs.sam.send(...request)).body.code]).toEqual([id, 'not_found']);
    }
    const { id: chore } = await ours.sam.get('chores/Dishes');
    expect((await theirs.sam.get(`chores/${chore}`)).code).toBe('unknown_chore');
    expect((await theirs.sam.get(`history?chore=${chore}`)).entries).toEqual([]);
    expect((await theirs.sam.post('chores', { name: 'X', assignees: [ours.idOf('Ana')] })).body.code).toBe(
      'unknown_member',
    );
    expect(await ours.sam.get('export')).toEqual(before);
  });

  it('lets a member act only for themselves', async () => {
    const server = await testServer();
    const { id, ana, ben, pat } = await server.household();
    const own = [
      'claim',
      'undo',
      'take_back',
      'tick_step',
      'takeover',
      'exchange',
      'hand_back',
      'offer_swap',
      'answer_swap',
      'request_pause',
      'decline_pause',
      'focus',
      'set_messages',
      'read_inbox',
      'redeem',
      'disapprove_reward',
      'save_for',
      'expect_back',
    ];
    for (const { id: command, request } of await documented(server, id)) {
      if (command in commandOperations && !own.includes(command)) {
        const lacking = command === 'erase_member' ? 'not_admin' : 'not_approver';
        expect([command, (await ana.send(...request)).body.code]).toEqual([command, lacking]);
      }
    }
    expect((await ben.post('chores/Dishes/claim', { member: 'Ana' })).body.code).toBe('not_yourself');
    expect((await ben.post('chores/Dishes/tick_step', { member: 'Ana', step: 'Dry' })).body.code).toBe('not_yourself');
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    expect((await ben.post('chores/Dishes/undo', { member: 'Ana' })).body.code).toBe('not_yourself');
    expect((await ana.post('chores/Dishes/approve', { member: 'Ana', by: 'Pat' })).body.code).toBe('not_approver');
    await pat.post('chores/Dishes/approve', { member: 'Ana' });
    expect((await ana.post('chores/Dishes/take_back', { member: 'Ana' })).body.code).toBe('nothing_to_take_back');
    expect((await pat.post('chores/Dishes/take_back', { member: 'Ana' })).status).toBe(200);

    await pat.post('rewards', { name: 'Hug', cost: 0 });
    expect((await ana.post('rewards/Hug/redeem', { member: 'Ana' })).status).toBe(200);
    expect((await ben.post('rewards/Hug/redeem', { member: 'Ana' })).body.code).toBe('not_yourself');
    expect((await ben.post('rewards/Hug/disapprove', { member: 'Ana' })).body.code).toBe('not_approver');
    expect((await ben.post('members/Ana/save_for', { reward: 'Hug' })).body.code).toBe('not_yourself');
  });

  it('keeps accounts, tokens, roles and the export for admins', async () => {
    const server = await testServer();
    const { id, pat, sam } = await server.household();
    const forAdmins = ['list_accounts', 'invite', 'list_tokens', 'create_token', 'revoke_token', 'export_household'];
    const tried = (await documented(server, id)).filter((operation) => forAdmins.includes(operation.id));
    expect(await Promise.all(tried.map(async ({ request }) => (await pat.send(...request)).body.code))).toEqual(
      forAdmins.map(() => 'not_admin'),
    );

    expect((await pat.send('PATCH', 'members/Pat', { role: 'admin' })).body.code).toBe('not_admin');
    expect((await pat.post('members', { name: 'Zed', role: 'approver' })).body.code).toBe('not_admin');
    expect((await pat.send('DELETE', 'members/Sam')).body.code).toBe('not_admin');
    expect((await sam.send('DELETE', 'members/Sam')).body.code).toBe('last_admin');
    expect((await sam.send('PATCH', 'members/Sam', { role: 'member' })).body.code).toBe('last_admin');
  });

  it('keeps the MQTT broker for admins', async () => {
    const server = await testServer();
    const { id, pat } = await server.household();
    const tried = (await documented(server, id)).filter((operation) => operation.id.includes('mqtt'));
    expect(tried).toHaveLength(6);
    for (const { id, request } of tried)
      expect([id, (await pat.send(...request)).body.code]).toEqual([id, 'not_admin']);
  });

  it('keeps webhooks for admins', async () => {
    const server = await testServer();
    const { id, pat } = await server.household();
    const tried = (await documented(server, id)).filter((operation) => operation.id.includes('webhook'));
    expect(tried).toHaveLength(7);
    for (const { id, request } of tried)
      expect([id, (await pat.send(...request)).body.code]).toEqual([id, 'not_admin']);
  });

  it('lets a read-only token change nothing', async () => {
    const server = await testServer();
    const home = await server.household();
    const token = await home.token({ member: 'Sam', scope: 'read_only' });
    expect((await token.get('board')).chores).toHaveLength(1);
    for (const { id, request, ofHousehold } of await documented(server, home.id)) {
      if (!ofHousehold || request[0] === 'GET' || id.startsWith('preview_')) continue;
      expect([id, (await token.send(...request)).body.code]).toEqual([id, 'token_too_narrow']);
    }
  });

  it('lets a one-chore token reach that chore alone, and no further than its member', async () => {
    const home = await (await testServer()).household([DISHES, { ...DISHES, name: 'Bins' }]);
    const token = await home.token({
      member: 'Ana',
      scope: 'one_chore',
      chore: (await home.sam.get('chores/Dishes')).id,
    });
    expect((await token.post('chores/Dishes/claim', { member: 'Ana' })).status).toBe(200);
    expect((await token.post('chores/Dishes/approve', { member: 'Ana' })).body.code).toBe('not_approver');
    expect((await token.post('chores/Bins/claim', { member: 'Ana', chore: 'Dishes' })).body.code).toBe(
      'token_too_narrow',
    );
    for (const path of ['board', 'chores/Bins', 'history', 'events', 'shop', 'ledger', 'goals'])
      expect((await token.get(path)).code).toBe('token_too_narrow');
  });

  it('ends a token when it is revoked, and every sign-in of a member who leaves', async () => {
    const home = await (await testServer()).household();
    const [first, second] = [
      await home.token({ member: 'Ana', scope: 'full' }),
      await home.token({ member: 'Ana', scope: 'full' }),
    ];
    expect(JSON.stringify([await home.sam.get('tokens'), await home.sam.get('export')])).not.toContain(first.secret);
    await home.sam.send('DELETE', `tokens/${first.id}`);
    expect([(await first.get('board')).code, (await second.get('board')).code]).toEqual(['not_signed_in', undefined]);
    await home.pat.send('DELETE', 'members/Ana');
    expect([(await second.get('board')).code, (await home.ana.get('board')).code]).toEqual([
      'not_signed_in',
      'not_signed_in',
    ]);
  });

  it.each([
    { 'Sec-Fetch-Site': 'cross-site' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Origin: 'http://elsewhere.example' },
    { Origin: 'null' },
  ])('ignores a cookie that comes with %j', async (headers) => {
    const { ana } = await (await testServer()).household();
    expect((await ana.post('chores/Dishes/claim', { member: 'Ana' }, headers)).body.code).toBe('cross_site');
    expect((await ana.post('chores/Dishes/claim', { member: 'Ana' }, { Origin: 'http://localhost' })).status).toBe(200);
  });
});
