// Where the answer depends on the arguments, and not only on the operation and its caller.
import { describe, expect, it } from 'vitest';
import { DISHES, testServer } from '../support/server.ts';

describe('who may do what', () => {
  it('finds nothing by another household’s ids', async () => {
    const server = await testServer();
    const [ours, theirs] = [await server.household(), await server.household()];
    await ours.pat.post('chores/Dishes/complete', { member: 'Ana' });
    const { id: chore } = await ours.sam.get('chores/Dishes');
    expect((await theirs.sam.get(`history?chore=${chore}`)).entries).toEqual([]);
    for (const view of ['history', 'history.csv', 'ledger', 'statistics'])
      expect([view, (await theirs.sam.get(`${view}?member=${ours.idOf('Ana')}`)).code]).toEqual([
        view,
        'unknown_member',
      ]);
  });

  it('lets a member act only for themselves', async () => {
    const { ana, ben, pat } = await (await testServer()).household();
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

  it('keeps roles, and others’ ways in, for admins', async () => {
    const { pat, sam } = await (await testServer()).household();
    expect((await pat.send('PUT', 'members/Sam/pin', { pin: '1234' })).body.code).toBe('not_admin');
    expect((await pat.send('PATCH', 'members/Pat', { role: 'admin' })).body.code).toBe('not_admin');
    expect((await pat.post('members', { name: 'Zed', role: 'approver' })).body.code).toBe('not_admin');
    expect((await pat.send('DELETE', 'members/Sam')).body.code).toBe('not_admin');
    expect((await sam.send('DELETE', 'members/Sam')).body.code).toBe('last_admin');
    expect((await sam.send('PATCH', 'members/Sam', { role: 'member' })).body.code).toBe('last_admin');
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
});
