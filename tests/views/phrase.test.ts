import { describe, expect, it } from 'vitest';
import { testServer } from '../support/server.ts';

describe('a phrase', () => {
  it('becomes the editor’s settings and a preview, and is saved only by adding it', async () => {
    const { pat, idOf } = await (await testServer()).household([]);
    const { body } = await pat.post('phrase', { text: 'bins every other thursday 7pm, Pat and Sam take turns' });
    expect(body.settings).toEqual({
      name: 'Bins',
      assignees: [idOf('Pat'), idOf('Sam')],
      criteria: 'rotation',
      rotation_pick: 'calendar',
      due: '2027-03-04T19:00',
      repeat: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH',
      nag_every: '1w',
    });
    expect(body.preview.turns).toEqual([
      { due: '2027-03-04T19:00', members: [idOf('Pat')] },
      { due: '2027-03-18T19:00', members: [idOf('Sam')] },
      { due: '2027-04-01T19:00', members: [idOf('Pat')] },
    ]);
    expect(await pat.get('chores')).toEqual([]);
    await pat.post('chores', body.settings);
    expect(await pat.get('chores')).toMatchObject([body.settings]);
  });

  it('is read in the household’s language, or the one that is named', async () => {
    const { pat, idOf } = await (await testServer()).household([], { language: 'de-AT' });
    const read = async (body: object) => (await pat.post('phrase', body)).body.settings;
    expect(await read({ text: 'Paket morgen für mich' })).toEqual({
      name: 'Paket',
      due: '2027-03-02',
      reset: 'manual',
      assignees: [idOf('Pat')],
    });
    expect(await read({ text: 'colis demain', language: 'fr' })).toMatchObject({ name: 'Colis', due: '2027-03-02' });
  });

  it('keeps points in the name where there are none, and whatever else is asked for', async () => {
    const { pat } = await (await testServer()).household([], { points: false });
    const { body } = await pat.post('phrase', { text: 'present for Ana tomorrow 5 points', literal: ['who'] });
    expect([body.settings.name, body.parts]).toEqual([
      'Present for Ana 5 points',
      [{ topic: 'when', text: 'tomorrow' }],
    ]);
  });

  it('says why it could not be saved', async () => {
    const { pat } = await (await testServer()).household();
    expect((await pat.post('phrase', { text: 'dishes daily' })).body.preview.problem.detail).toContain('Dishes');
    expect((await pat.post('phrase', { text: ' ' })).status).toBe(422);
  });
});
