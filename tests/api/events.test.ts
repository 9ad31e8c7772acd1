import { describe, expect, it } from 'vitest';
import { testServer } from '../support/server.ts';

async function listen(opening: Response | Promise<Response>) {
  const reader = (await opening).body?.pipeThrough(new TextDecoderStream()).getReader();
  let buffered = '';
  return {
    close: () => reader?.cancel(),
    /** The next event, or nothing once the stream has ended. */
    async next() {
      while (!buffered.includes('\n\n')) {
        const chunk = await reader?.read();
        if (!chunk || chunk.done) return undefined;
        buffered += chunk.value;
      }
      const [block = ''] = buffered.split('\n\n', 1);
      buffered = buffered.slice(block.length + 2);
      const field = (name: string) => new RegExp(`^${name}: (.*)$`, 'm').exec(block)?.[1] ?? '';
      return { event: field('event'), id: field('id'), type: JSON.parse(field('data')).type };
    },
  };
}

describe('live updates', () => {
  it('tells of commands and of time, and only within the household', async () => {
    const server = await testServer();
    const [ours, theirs] = [await server.household(), await server.household()];
    const stream = await listen(ours.ben.open('GET', 'events'));
    expect((await stream.next())?.event).toBe('ready');

    await theirs.pat.post('chores/Dishes/complete', { member: 'Ana' });
    await ours.pat.post('members/Ben/pause');
    expect(await stream.next()).toMatchObject({ event: 'change', type: 'member_paused' });
    await server.at('2027-03-01T18:00');
    expect(await stream.next()).toMatchObject({ event: 'change', type: 'share_fell_overdue' });
  });

  it('resumes after a dropped connection with exactly what was missed', async () => {
    const { ana, pat } = await (await testServer()).household();
    const first = await listen(ana.open('GET', 'events'));
    const id = (await first.next())?.id ?? '';
    await first.close();
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    await pat.post('chores/Dishes/approve', { member: 'Ana' });

    const second = await listen(ana.open('GET', 'events?after=0', undefined, { 'Last-Event-ID': id }));
    expect([await second.next(), await second.next(), await second.next(), await second.next()]).toMatchObject([
      { type: 'claim_made', id: String(Number(id) + 1) },
      { type: 'claim_approved', id: String(Number(id) + 2) },
      { type: 'streaks_changed', id: String(Number(id) + 3) },
      { event: 'ready' },
    ]);
  });

  it.each(['999999', 'nonsense'])('asks for a fresh board when it cannot resume from %s', async (after) => {
    const { ana } = await (await testServer()).household();
    expect((await (await listen(ana.open('GET', `events?after=${after}`))).next())?.event).toBe('resync');
  });

  it('ends, telling nothing more, when its sign-in is revoked', async () => {
    const { ana, pat } = await (await testServer()).household();
    const stream = await listen(ana.open('GET', 'events'));
    await stream.next();
    await pat.send('DELETE', 'members/Ana');
    expect(await stream.next()).toBeUndefined();
  });
});
