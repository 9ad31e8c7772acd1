import { expect, it } from 'vitest';
import { CHAT_LIMITS } from '../../src/schema/chat.ts';
import { listTurns } from '../../src/store/chat.ts';
import { chatHome } from './home.ts';

it('keeps each member’s own transcript, with buttons on the last turn only', async () => {
  const { ana, ben } = await chatHome();
  const claimed = await ana.post('chat', { text: 'dishes done' });
  await ana.post('chat', { button: claimed.body.buttons[0].id });
  await ana.post('chat', { text: 'fed the cat' });
  expect((await ana.get('chat')).turns).toMatchObject([
    { said: 'dishes done', reply: { acted: true, buttons: [] } },
    { said: 'Undo', reply: { acted: true, buttons: [] } },
    { said: 'fed the cat', reply: { buttons: [{ label: 'Undo' }] } },
  ]);
  expect(await ben.get('chat')).toEqual({ turns: [] });
});

it('answers a repeated request without doing it again', async () => {
  const home = await chatHome();
  const send = (text: string) => home.ana.post('chat', { text }, { 'Idempotency-Key': 'one' });
  const first = await send('dishes done');
  await home.says('Ana', 'undo');
  expect((await send('dishes done')).body).toEqual(first.body);
  expect((await send('fed the cat')).body.code).toBe('request_id_reused');
  expect(await home.state('Dishes', 'Ana')).toBe('pending');
  expect((await home.ana.get('chat')).turns).toHaveLength(2);
});

it('applies a notification’s button to its own claim only, and only for an approver', async () => {
  const home = await chatHome();
  await home.says('Ana', 'dishes done');
  const { chore, claim, member } = await home.share('Dishes', 'Ana');
  const button = ['approve', chore, claim, member].join(':');
  expect((await home.send('Ben', { button })).acted).toBe(false);
  await home.says('Ana', 'undo');
  await home.says('Ana', 'dishes done');
  expect((await home.send('Pat', { button })).acted).toBe(false);
  const fresh = button.replace(claim, (await home.share('Dishes', 'Ana')).claim);
  expect((await home.send('Pat', { button: fresh })).acted).toBe(true);
  for (const odd of ['claim:x:y:z', 'chat:9:yes', '::::'])
    expect((await home.send('Pat', { button: odd })).acted).toBe(false);
});

it('is closed to narrow tokens', async () => {
  const home = await chatHome();
  const member = home.idOf('Ana');
  for (const scope of [{ scope: 'read_only' }, { scope: 'one_chore', chore: 'Dishes' }]) {
    const token = await home.token({ member, ...scope });
    expect((await token.post('chat', { text: 'dishes done' })).body.code).toBe('token_too_narrow');
    expect((await token.get('chat')).code).toBe('token_too_narrow');
  }
});

it.each([{}, { text: '' }, { text: 'x'.repeat(CHAT_LIMITS.text + 1) }, { text: 'help', button: 'b' }])(
  'refuses a body that is neither words nor a tap (%#)',
  async (body) => {
    const { ana } = await chatHome();
    expect((await ana.post('chat', body)).status).toBe(422);
  },
);

it('forgets old turns, and everything of a member who leaves', async () => {
  const home = await chatHome();
  const turns = () => listTurns(home.store, home.id, home.idOf('Ben'));
  for (let count = 0; count < CHAT_LIMITS.transcript + 2; count += 1) await home.says('Ben', 'points');
  expect((await turns()).map(({ number }) => number)).toEqual(
    Array.from({ length: CHAT_LIMITS.transcript }, (_, at) => at + 3),
  );
  await home.sam.send('DELETE', `members/${home.idOf('Ben')}`);
  expect(await turns()).toEqual([]);
});
