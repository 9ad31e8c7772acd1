import { describe, expect, it } from 'vitest';
import { ExportFile } from '../../src/schema/household-file.ts';
import { refusal } from '../formats/reading.ts';
import { type Export, importAndExport } from '../formats/round-trip.ts';
import { chore, wiredHome } from './home.ts';

/** Ben has done Ana's dishes, and Pat, who is in a focus block, has not been told yet. */
async function busyHome() {
  const home = await wiredHome({ chores: [chore('Dishes', 'Ana')] });
  await home.onWhatsApp(['Ana', 'Pat']);
  await home.onTelegram(['Ben']);
  await home.pat.post('members/Pat/focus', { until: '2027-03-01T09:00' });
  await home.ben.post('chores/Dishes/takeover', { member: 'Ben', from: 'Ana' });
  await home.claim('Dishes', 'Ben');
  const file: Export = ExportFile.required({ state: true }).parse(await home.sam.get('export'));
  return { file, now: home.clock.now() };
}

describe('an export with takeovers and messages', () => {
  it('comes back whole, with everyone on the app and nothing to send', async () => {
    const { file, now } = await busyHome();
    const before = file.state;
    const channels = ({ household }: Export['state']) => household.members.map(({ messaging }) => messaging.channel);
    expect(channels(before).sort()).toEqual(['app', 'telegram', 'whatsapp', 'whatsapp']);
    expect([before.household.takeovers.length, before.household.post.waiting.length]).toEqual([1, 1]);

    const { state } = await importAndExport(file, now);
    expect(channels(state)).toEqual(['app', 'app', 'app', 'app']);
    expect(state.household.post.waiting).toEqual([]);
    const unsent = before.household.post.waiting.map((message) => ({ ...message, fate: 'stale' }));
    expect(state.messages).toMatchObject([...before.messages, ...unsent].sort((a, b) => a.number - b.number));
    expect([state.household.takeovers, state.household.chores, state.history]).toEqual([
      before.household.takeovers,
      before.household.chores,
      before.history,
    ]);
  });

  it.each<[string, (state: Export['state']) => unknown, RegExp]>([
    ['a message is there twice', ({ messages }) => messages.push(...messages), /“messages” has .* twice/],
    [
      'the next message would take a number in use',
      ({ household }) => Object.assign(household.post, { last_number: 1 }),
      /“messages”.*out of order/,
    ],
    [
      'a message is to nobody',
      ({ messages }) => messages.map((message) => Object.assign(message, { member: 'nobody' })),
      /“messages” refers to/,
    ],
    [
      'a takeover is by nobody',
      ({ household }) => household.takeovers.map((takeover) => Object.assign(takeover, { taker: 'nobody' })),
      /“takeovers” refers to/,
    ],
  ])('is refused when %s', async (_name, damage, sentence) => {
    const { file } = await busyHome();
    damage(file.state);
    expect(refusal(file)).toMatch(sentence);
  });
});
