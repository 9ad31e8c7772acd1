import { describe, expect, it } from 'vitest';
import { berlin } from '../support/server.ts';
import { chatHome, daily } from './home.ts';

const UP = 'Clean the upstairs bathroom';
const DOWN = 'Clean the downstairs bathroom';
const BATHROOMS = [daily(UP, 'Ana'), daily(DOWN, 'Ana')];

describe('a name that fits two chores', () => {
  it.each([
    ['the first', 'claimed', 'pending'],
    ['2', 'pending', 'claimed'],
    ['upstairs', 'claimed', 'pending'],
    ['the downstairs one please', 'pending', 'claimed'],
    ['downstiars bathroom', 'pending', 'claimed'],
    ['the last one', 'pending', 'claimed'],
    ['both', 'claimed', 'claimed'],
    ['1 and 2', 'claimed', 'claimed'],
    ['upstairs and downstairs', 'claimed', 'claimed'],
    ['cleaned the upstairs bathroom', 'claimed', 'pending'],
    ['neither', 'pending', 'pending'],
    ['yes', 'pending', 'pending'],
    ['3', 'pending', 'pending'],
    ['not upstairs', 'pending', 'pending'],
    ['upstairs?', 'pending', 'pending'],
    ['upstairs is filthy', 'pending', 'pending'],
    ['the first, i think', 'pending', 'pending'],
  ])('is asked about, and understands "%s"', async (answer, up, down) => {
    const home = await chatHome(BATHROOMS);
    expect(await home.says('Ana', 'cleaned the bathroom')).toMatchObject({
      acted: false,
      buttons: [{ label: '1. upstairs bathroom' }, { label: '2. downstairs bathr…' }, { label: 'Neither' }],
    });
    await home.says('Ana', answer);
    expect([await home.state(UP, 'Ana'), await home.state(DOWN, 'Ana')]).toEqual([up, down]);
  });

  it('is answered after a restart, and only by whoever was asked', async () => {
    const home = await chatHome(BATHROOMS);
    await home.says('Ana', 'bathroom done');
    expect((await home.says('Ben', '1')).acted).toBe(false);
    expect((await home.saysAfresh('Ana', '1')).acted).toBe(true);
  });

  it('lapses', async () => {
    const home = await chatHome(BATHROOMS);
    const question = await home.says('Ana', 'bathroom done');
    await home.at('2027-03-01T08:30');
    expect(await home.says('Ana', '1')).toMatchObject({
      acted: false,
      text: expect.stringContaining('no longer open'),
    });
    expect((await home.taps('Ana', question, 0)).acted).toBe(false);
  });

  it('does not take an old button as the answer to a new question', async () => {
    const home = await chatHome(BATHROOMS);
    const old = await home.says('Ana', 'bathroom done');
    await home.says('Ana', 'cleaned the bathroom');
    expect((await home.taps('Ana', old, 0)).acted).toBe(false);
  });

  it('does the clear part of a message at once, and asks about the rest', async () => {
    const home = await chatHome([...BATHROOMS, daily('Dishes', 'Ana')]);
    const reply = await home.says('Ana', 'did the dishes and the bathroom');
    expect([reply.acted, await home.state('Dishes', 'Ana')]).toEqual([true, 'claimed']);
    await home.taps('Ana', reply, 1);
    expect(await home.state(DOWN, 'Ana')).toBe('claimed');
  });

  it('tells morning from evening', async () => {
    const home = await chatHome([daily('Brush Teeth AM', 'Ana'), daily('Brush Teeth PM', 'Ana')]);
    await home.says('Ana', 'brushed my teeth');
    await home.says('Ana', 'morning');
    expect((await home.says('Ana', 'brushed my teeth')).acted).toBe(false);
    expect(await home.state('Brush Teeth AM', 'Ana')).toBe('claimed');
  });
});

it('asks an approver whose claim is meant, and takes a name for an answer', async () => {
  const home = await chatHome([daily('Dishes', 'Ana', { assignees: ['Ana', 'Ben'] })]);
  await home.says('Ana', 'dishes done');
  await home.says('Ben', 'dishes done');
  expect((await home.says('Pat', 'approve the dishes')).acted).toBe(false);
  await home.says('Pat', "ben's");
  expect([await home.state('Dishes', 'Ana'), await home.state('Dishes', 'Ben')]).toEqual(['claimed', 'approved']);
});

describe('"done" minutes after the last', () => {
  const plants = daily('Water the plants', 'Ana', { reset: 'upon_completion', auto_approve: true });

  it.each([
    ['yes', 10],
    ['no', 5],
    ['what a day', 5],
  ])('asks before it uses up the next round, and understands "%s"', async (answer, points) => {
    const home = await chatHome([plants]);
    await home.says('Ana', 'watered the plants');
    await home.at('2027-03-01T08:03');
    expect((await home.says('Ana', 'plants done')).acted).toBe(false);
    await home.says('Ana', answer);
    await home.says('Ana', 'ok');
    expect((await home.member('Ana'))?.points).toBe(points);
  });

  it('is believed the next day', async () => {
    const home = await chatHome([plants]);
    await home.says('Ana', 'watered the plants');
    await home.at('2027-03-02T08:00');
    expect((await home.says('Ana', 'watered the plants')).acted).toBe(true);
  });
});

it('takes a bare "done" for the only open chore, and asks if there are two', async () => {
  const home = await chatHome();
  expect((await home.says('Ana', 'done')).acted).toBe(false);
  expect((await home.says('Ben', 'done!')).acted).toBe(true);
});

it('gives the terms before a takeover that it is unsure of, and takes over before it claims', async () => {
  const home = await chatHome();
  const question = await home.says('Ana', 'did the bins');
  expect(question).toMatchObject({ acted: false, text: expect.stringMatching(/Ben gets.*18:00.*left/s) });
  await home.says('Ana', 'yes please');
  expect(await home.share('Bins', 'Ben')).toMatchObject({ state: 'claimed', taken_by: home.idOf('Ana') });
  await home.says('Ana', 'undo');
  expect(await home.share('Bins', 'Ben')).toMatchObject({ state: 'pending', taken_by: null });
});

it.each([
  ['yes', true],
  ['approve', true],
  ['no', false],
])('sends a request for a pause to the approvers, who may say "%s"', async (answer, paused) => {
  const home = await chatHome();
  await home.says('Ana', 'away till friday');
  expect((await home.says('Ben', 'yes')).acted).toBe(false);
  expect(await home.member('Ana')).toMatchObject({ pause: null });
  await home.says('Pat', answer);
  const pause = paused ? { until: berlin('2027-03-06T00:00') } : null;
  expect(await home.member('Ana')).toMatchObject({ pause, pause_request: null });
});

describe('a message that was held up', () => {
  const sent_at = berlin('2027-03-01T09:00');

  it('is applied while it fits its round, and so is the "undo" behind it', async () => {
    const home = await chatHome();
    await home.at('2027-03-01T12:00');
    expect((await home.send('Ana', { text: 'dishes done', sent_at })).acted).toBe(true);
    expect((await home.send('Ana', { text: 'undo', sent_at: sent_at + 5000 })).acted).toBe(true);
  });

  it('does not land on a round that began after it was sent', async () => {
    const home = await chatHome([daily('Dishes', 'Ana', { overdue: 'never' })]);
    await home.at('2027-03-02T07:00');
    const reply = await home.send('Ana', { text: 'dishes done', sent_at });
    expect(reply).toMatchObject({ acted: false, text: expect.stringContaining('late') });
  });

  it('does not approve a later claim, answer a later question or start a focus time that is over', async () => {
    const home = await chatHome();
    await home.at('2027-03-01T12:00');
    await home.says('Ana', 'dishes done');
    await home.says('Ana', 'did the bins');
    expect((await home.send('Pat', { text: 'approve all', sent_at })).acted).toBe(false);
    expect((await home.send('Ana', { text: 'yes', sent_at })).acted).toBe(false);
    expect((await home.send('Ben', { text: 'focus for 2h', sent_at })).acted).toBe(false);
  });
});
