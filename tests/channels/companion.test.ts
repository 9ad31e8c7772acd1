// What needs no Home Assistant. The rest is in tests/home-assistant/companion.test.ts.
import { expect, it } from 'vitest';
import { newActionSecret, notificationOf, readAction } from '../../src/channels/companion/notification.ts';
import { testServer } from '../support/server.ts';

const envelope = { id: 'd1', secret: undefined, urgent: false, url: undefined };

it('cannot be switched on without Home Assistant, or by anyone but an admin', async () => {
  const { sam, pat, ana } = await (await testServer()).household();
  expect((await sam.get('channels')).companion).toMatchObject({ settings: null, hindrance: { code: 'no_home' } });
  expect((await sam.send('PUT', 'channels/companion')).body.detail).toContain('which is not connected');
  expect((await pat.send('PUT', 'channels/companion')).body.code).toBe('not_admin');
  expect((await ana.get('members/Ana/phones')).detail).toContain('has not been set up');
  expect((await pat.get('members/Ana/phones')).code).toBe('not_admin');
  expect((await pat.send('PUT', 'members/Sam/channels/companion', { phone: 'mobile_app_x' })).body.code).toBe(
    'not_admin',
  );
  expect((await ana.post('members/Ana/channels/companion/code')).status).toBe(404);
});

it.each([
  ['command_flashlight', 'command_flashlight.'],
  ['clear_notification', 'clear_notification.'],
  ['<b>Bins</b> &amp; 1 < 2 & more', '＜b>Bins＜/b> ＆amp; 1 < 2 & more'],
])('keeps "%s" from being a command or markup', (text, message) => {
  expect(notificationOf({ title: '', text, buttons: [] }, envelope).message).toBe(message);
});

it('reads its own actions only, and wants the phone unlocked for all but "Done"', () => {
  const secret = newActionSecret();
  const buttons = ['claim:c:1:m', 'approve:c:k:m'].map((id) => ({ id, label: id }));
  const { data } = notificationOf({ title: '', text: '', buttons }, { ...envelope, secret });
  const { actions } = data as { actions: { action: string; authenticationRequired: boolean }[] };
  expect(actions.map(({ action }) => readAction(action))).toEqual([0, 1].map((index) => ({ secret, index })));
  expect(actions.map(({ authenticationRequired }) => authenticationRequired)).toEqual([false, true]);
  expect(['OPEN_GARAGE', 'approve:c:k:m', 'PITCHIN__0', ''].map(readAction)).toEqual(Array(4).fill(undefined));
});
