// For each operation that needs them, arguments with which it succeeds. A path's own are filled in from the household's ids.
import { BOT_TOKEN } from '../channels/stand-ins/telegram.ts';
import { ACCOUNT, sign, TEMPLATES } from '../channels/stand-ins/twilio.ts';
import type { startProvider } from '../support/provider.ts';
import { PASSWORD, PIN } from './passwords.ts';
import { HOME_TOKEN } from './stand-ins.ts';
import { cookieOf, must, PUBLIC_URL, type World } from './world.ts';

export interface Arguments {
  body?: unknown;
  query?: Record<string, string>;
  params?: Record<string, string>;
  headers?: Record<string, string>;
}

/** It may first bring the household into the state that is needed. `proof` spoils a secret, or leaves it whole. */
type Prepare = (proof: (secret: string) => string) => Arguments | Promise<Arguments>;

export function validRequests(world: World, provider: Awaited<ReturnType<typeof startProvider>>) {
  const { ours, server } = world;
  const { ids, pat, ana, sam } = ours;
  const { member, chore, reward } = ids;
  const ben = ours.idOf('Ben');
  const days = { from: '2027-02-28', until: '2027-03-01' };
  const holiday = { from: '2027-04-01', until: '2027-04-03' };
  const swap = { occurrence: '2027-03-01T18:00', member, for_occurrence: '2027-03-02T18:00' };
  const login = { username: 'newcomer', password: 'a new password' };
  const file = JSON.stringify({
    household: { name: 'New', time_zone: 'UTC' },
    members: [{ name: 'Kim', admin: true }],
  });

  const step =
    (path: string, body?: object, by = pat) =>
    () =>
      must(by.post(path, body));
  const edited = (settings: object) => () => must(pat.send('PATCH', 'chores/Dishes', settings));
  const [claimed, completed] = [step('chores/Dishes/claim', { member }), step('chores/Dishes/complete', { member })];
  const [bens, inTurns] = [edited({ assignees: [ben] }), edited({ criteria: 'rotation', assignees: [member, ben] })];
  const [wished, asked] = [step('rewards/Film/redeem', { member }, ana), step('members/Ana/request_pause', {}, ana)];
  const held = step('calls', { service: 'switch.turn_on', entity: 'switch.tv' });
  const after =
    (steps: (() => Promise<unknown>)[], body?: object): Prepare =>
    async () => {
      for (const next of steps) await next();
      return { body };
    };
  const ofClaim =
    (before = claimed): Prepare =>
    async () => ({ body: { chore, member, claim: (await before()).claim } });
  const ofCall: Prepare = async () => ({ params: { call: String((await held()).call) } });
  const withFile: Prepare = (proof) => ({
    body: file,
    query: { member: 'Kim' },
    headers: { 'Pitchin-Link': proof(world.setUpLink) },
  });
  const fromTwilio =
    (path: string, form: Record<string, string>): Prepare =>
    (proof) => ({
      params: { row: 'row', attempt: '1' },
      body: new URLSearchParams(form).toString(),
      headers: { 'X-Twilio-Signature': proof(sign(`${PUBLIC_URL}/hooks/twilio/${ours.id}${path}`, form)) },
    });

  const bodies: Record<string, object> = {
    claim: { member },
    complete: { member },
    stand_in: { member: ben, for: member },
    forgive: { ...days, member },
    set_due: { due: '2027-03-02T18:00' },
    tick_step: { member, step: 'Dry' },
    add_chore: { name: 'Hoover', assignees: [member] },
    edit: { points: 6 },
    add_member: { name: 'Kim' },
    edit_member: { name: 'Anna' },
    book_holiday: { ...holiday, members: [member] },
    focus: { until: '2027-03-01T10:00' },
    set_messages: { interruptions_per_day: 2 },
    configure: { name: 'House' },
    override: { occurrence: '2027-03-03T18:00', skip: true },
    ha_call: { service: 'switch.turn_on', entity: 'switch.tv' },
    adjust: { points: 1 },
    apply: { preset: ids.preset },
    save_for: { reward },
    redeem: { member },
    grant_reward: { member },
    add_reward: { name: 'Hug', cost: 1, members: [member] },
    edit_reward: { cost: 2 },
    add_preset: { name: 'Rude', points: 1, kind: 'penalty' },
    edit_preset: { points: 2 },
    add_goal: { name: 'Often', members: [member] },
    add_goals: { goals: [{ name: 'Often', chores: [chore] }] },
    edit_goal: { threshold: 2 },
    preview_goal: { name: 'Often' },
    preview_chore: { chore, settings: {} },
    preview_phrase: { text: 'Hoover daily' },
    change_password: { current_password: PASSWORD, password: login.password },
    connect_sign_on: { password: PASSWORD },
    create_token: { name: 'Tag', member, scope: 'full' },
    say: { text: 'help' },
    set_up_whatsapp: { ...ACCOUNT, templates: TEMPLATES },
    set_up_telegram: { bot_token: BOT_TOKEN },
    link_phone: { phone: 'mobile_app_pixel' },
    add_push_device: world.push.browser().device,
    set_up_mqtt: { url: world.broker.url },
    allow_mqtt_approvals: { allowed: true },
    add_webhook: { name: 'Second', url: world.hook.url, events: ['work'] },
    edit_webhook: { paused: true },
    add_calendar_link: { member },
    set_up_home_assistant: { url: world.home.url, token: HOME_TOKEN },
    add_tablet: { name: 'Landing' },
    edit_tablet: { name: 'Landing' },
    set_pin: { pin: PIN },
    wall_claim: { chore, member, for: member, round: 1, tap: 'tap' },
    wall_tick_step: { chore, member, step: 'Dry' },
    wall_redeem: { member, reward, tap: 'tap' },
    wall_unlock: { member, pin: PIN },
    wall_set_cards: { member, one_card: true },
    read_import_progress: { secret: 'any' },
  };

  const prepared: Record<string, Prepare> = {
    approve: after([claimed], { member }),
    disapprove: after([claimed], { member }),
    undo: after([claimed], { member }),
    revoke: after([completed], { member }),
    take_back: after([edited({ auto_approve: true }), step('chores/Dishes/claim', { member }, ana)], { member }),
    set_turn: after([inTurns], { member: ben }),
    takeover: after([bens], { member, from: ben }),
    exchange: after(
      [
        step('chores/Bins/takeover', { member: ben, from: member }),
        step('chores/Bins/complete', { member: ben, for: member }),
        bens,
      ],
      { member, from: ben },
    ),
    hand_back: after([edited({ assignees: ['Sam'] }), step('chores/Dishes/takeover', { member, from: 'Sam' })], {
      member,
      from: ours.idOf('Sam'),
    }),
    offer_swap: after([inTurns], swap),
    answer_swap: after(
      [
        edited({ criteria: 'rotation', assignees: ['Sam', member] }),
        step('chores/Dishes/set_turn', { member: 'Sam' }),
        step('chores/Dishes/offer_swap', { ...swap, member: 'Sam' }),
      ],
      { occurrence: swap.occurrence, member, agree: true },
    ),
    resume: after([step('members/Ana/pause')]),
    grant_pause: after([asked]),
    decline_pause: after([asked]),
    cancel_holiday: after([step('book_holiday', holiday)], holiday),
    confirm: ofCall,
    decline: ofCall,
    expect_back: after(
      [() => must(pat.send('PATCH', '', { housekeeping: { enabled: true, people: ['person.ana'] } }))],
      { at: '2027-03-01T18:00' },
    ),
    pay_out: after([() => must(pat.send('PATCH', '', { pocket_money: { currency: 'EUR', rate: 0.1 } }))], {
      points: 1,
    }),
    reverse: async () => ({ body: { entry: (await pat.get('ledger')).entries[0].key } }),
    approve_reward: after([wished], { member }),
    disapprove_reward: after([wished], { member }),
    take_award: after([completed], { member }),
    allow_award: after([completed, step('goals/Weekly/take_award', { member })], { member }),
    preview_forgive: () => ({ query: days }),
    create_link_code: () => ({ params: { channel: 'whatsapp' } }),
    unlink_channel: async () => {
      await must(sam.send('PUT', 'members/Ana/channels/companion', { phone: 'mobile_app_pixel' }));
      return { params: { channel: 'companion' } };
    },
    send_test: () => ({ params: { channel: 'push' } }),
    remove_channel: () => ({ params: { channel: 'whatsapp' } }),
    restore_backup: () => ({ params: { backup: world.backup } }),
    wall_undo: ofClaim(),
    wall_approve: ofClaim(),
    wall_disapprove: ofClaim(),
    wall_take_back: ofClaim(completed),
    wall_answer_wish: async () => ({ body: { member, reward, request: (await wished()).request, granted: true } }),
    wall_get_photo: after([
      edited({ photo_proof: 'optional' }),
      step('chores/Dishes/claim', { member, photo: ids.photo }, ana),
    ]),
    list_starters: () => ({ query: { time_zone: 'UTC' } }),
    download_template: () => ({ query: { format: 'csv' } }),

    sign_in: (proof) => ({ body: { username: 'Ana', password: proof(PASSWORD) } }),
    read_link: (proof) => ({ body: { secret: proof(ours.invitation) } }),
    join: (proof) => ({ body: { ...login, secret: proof(ours.invitation) } }),
    set_up: (proof) => {
      const household = { kind: 'family', name: 'New', time_zone: 'UTC', admin: { name: 'Kim' } };
      return { body: { ...login, ...household, members: [], starters: [], secret: proof(world.setUpLink) } };
    },
    preview_import: withFile,
    import_household: withFile,
    pair_tablet: (proof) => ({ body: { code: proof(world.pairingCode) } }),
    read_calendar: (proof) => ({ query: { key: proof(ours.calendarKey) } }),
    start_sign_on: (proof) => ({ body: { secret: proof(ours.invitation) } }),
    async finish_sign_on(proof) {
      const started = await server.client().post('/api/v1/sign_on/start', { secret: ours.invitation });
      const query = new URLSearchParams(await provider.visit(started.body.url, 'ben'));
      query.set('state', proof(query.get('state') ?? ''));
      return { body: { query: query.toString() }, headers: { Cookie: cookieOf(started) } };
    },
    twilio_message: fromTwilio('', world.twilio.receive('whatsapp:+15550000001', 'help')),
    twilio_status: fromTwilio('/status/row/1', { MessageSid: 'SM1', MessageStatus: 'delivered' }),
  };

  return async (id: string, proof = (secret: string) => secret): Promise<Arguments> =>
    (await prepared[id]?.(proof)) ?? { body: bodies[id] };
}
