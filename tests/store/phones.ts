import { expect, it } from 'vitest';
import { clearDealtWith, forgetNotice, noteNotice } from '../../src/managers/channels/notices.ts';
import { prune } from '../../src/managers/channels/sending.ts';
import type { Message } from '../../src/schema/messages.ts';
import { countOutbox, dueOutboxRows, latestSentTo } from '../../src/store/outbox.ts';
import { findUntapped, showingNotices } from '../../src/store/phone-notices.ts';
import { onceMarked, saveNotice } from '../../src/store/write/phone-rows.ts';
import { foundHome, type NewPlace, open, START } from './home.ts';

export function phoneTests(newPlace: NewPlace) {
  /** Pat's phone shows Ana's claim. */
  async function showing() {
    const home = await foundHome(await open(await newPlace()));
    const messages: Message[] = [];
    home.households.onCommit(({ deliveries }) => {
      messages.push(...deliveries.flatMap((delivery) => delivery.messages));
    });
    await home.must('claim', { chore: 'Tidy', member: 'Ana' });
    const { id: member } = await home.member('Pat');
    const notice = { household: home.id, id: 'n', member, phone: 'mobile_app_x', sent_at: START, buttons: ['b'] };
    return { ...home, notice: { ...notice, messages: [...messages] } };
  }

  it('clears a notification once it is dealt with, however late, and lists that as no message', async () => {
    const { households, store, id, notice, must, clock } = await showing();
    await noteNotice(households, notice, 'secret');
    await clock.advanceTo(Date.parse('2027-03-03T09:00Z'));
    await clearDealtWith(households, id);
    expect(await showingNotices(store, id)).toEqual([notice]);

    await must('approve', { chore: 'Tidy', member: 'Ana' });
    await Promise.all([clearDealtWith(households, id), clearDealtWith(households, id)]);
    expect(await showingNotices(store, id)).toEqual([]);
    expect(await dueOutboxRows(store, clock.now(), 9)).toMatchObject([{ parcel: { purpose: 'clear', notice: 'n' } }]);
    expect([await latestSentTo(store, id, notice.member, 9), await countOutbox(store, id, 0)]).toEqual([[], []]);
  });

  it('finds a notification by its latest secret, in its own household, until it is tapped', async () => {
    const { households, store, id, notice } = await showing();
    for (const hash of ['first', 'second']) await households.writeRows([saveNotice(notice, hash)]);
    const found = [
      findUntapped(store, id, 'first'),
      findUntapped(store, 'other', 'second'),
      findUntapped(store, id, 'second'),
    ];
    expect(await Promise.all(found)).toEqual([undefined, undefined, notice]);
    let effects = 0;
    for (const _ of [1, 2]) await households.writeRows([onceMarked(notice, 'tapped', [async () => (effects += 1)])]);
    expect([effects, await findUntapped(store, id, 'second')]).toEqual([1, undefined]);
  });

  it('forgets one that did not go, and any after a month', async () => {
    const { households, store, id, notice, clock } = await showing();
    await noteNotice(households, notice, 'one');
    await noteNotice(households, { ...notice, id: 'unsent' }, 'two');
    await forgetNotice(households, { ...notice, id: 'unsent' });
    await prune(households);
    expect(await showingNotices(store, id)).toEqual([notice]);
    await clock.advanceTo(Date.parse('2027-04-02T09:00Z'));
    await prune(households);
    expect(await showingNotices(store, id)).toEqual([]);
  });
}
