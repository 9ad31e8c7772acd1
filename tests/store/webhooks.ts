import { expect, it, onTestFinished } from 'vitest';
import { english } from '../../src/locales/translate.ts';
import { recordMiss } from '../../src/managers/webhooks/attempts.ts';
import { addWebhook, editWebhook, removeWebhook } from '../../src/managers/webhooks/endpoints.ts';
import { logTo } from '../../src/runtime/log.ts';
import { outsideOf } from '../../src/runtime/outside.ts';
import { WebhookSender } from '../../src/runtime/webhooks.ts';
import { dueWebhooks, listWebhooks, nextWebhookRetry } from '../../src/store/webhooks.ts';
import { receiver } from '../feeds/receiver.ts';
import { foundHome, type Home, type NewPlace, open, present, START, visit } from './home.ts';

const line = outsideOf({}, new AbortController().signal).webhooks;

export function webhookTests(newPlace: NewPlace) {
  async function hooked() {
    const [far, place] = [await receiver(), await newPlace()];
    const home = await foundHome(await open(place));
    await addWebhook(home.households, line, home.admin, { name: 'Hub', url: far.url, events: ['claim_approved'] });
    const stored = async () => present((await listWebhooks(home.store, home.id))[0]);
    return { ...home, far, place, hook: stored, tidy: () => home.must('complete', { chore: 'Tidy', member: 'Ana' }) };
  }

  async function send({ households, clock }: Pick<Home, 'households' | 'clock'>) {
    const sender = new WebhookSender({ households, log: logTo(expect.fail, english) }, line, clock);
    await sender.start();
    return sender;
  }

  it('goes on after a restart with the event that had failed, under the same id', async () => {
    const { far, place, id, store, tidy, ...home } = await hooked();
    far.answer.status = 503;
    const first = await send(home);
    await tidy();
    await tidy();
    await first.idle();
    await first.stop();
    await store.close();

    far.answer.status = 200;
    const again = visit(await open(place), id);
    const second = await send(again);
    onTestFinished(() => second.stop());
    await second.idle();
    expect([far.got.length, await nextWebhookRetry(again.store, START)]).toEqual([1, START + 5000]);
    await again.clock.advanceTo(START + 5000);
    await second.idle();
    const [failed, repeated, next] = far.got.map((event) => event.id);
    expect([far.got.length, repeated === failed, next === failed]).toEqual([3, true, false]);
    expect(await dueWebhooks(again.store, START + 5000)).toEqual([]);
  });

  it('holds no failure against a webhook that was changed meanwhile, and keeps it from other households', async () => {
    const { store, households, admin, hook } = await hooked();
    const before = await hook();
    await editWebhook(households, line, admin, before.id, { name: 'New' });
    for (const trouble of ['rejected', 'gone'] as const) await recordMiss(households, before, { trouble });
    expect(await hook()).toMatchObject({ settings: { name: 'New' }, failure: null, paused: false, next_at: 0 });

    const other = await foundHome(store, 'other');
    expect((await removeWebhook(other.households, other.admin, before.id)).ok).toBe(false);
    expect((await removeWebhook(households, admin, before.id)).ok).toBe(true);
    expect(await listWebhooks(store, admin.household)).toEqual([]);
  });
}
