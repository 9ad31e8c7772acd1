import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/engines/time/zone.ts';
import { found } from '../../../src/managers/work/founding.ts';
import { householdsOn } from '../../../src/runtime/core.ts';
import { HOUSEHOLD_DEFAULTS, type NewChore } from '../../../src/schema/settings.ts';
import type { Store } from '../../../src/store/tables.ts';
import { CHATS } from '../../channels/home.ts';
import { BOT_TOKEN, type telegramStandIn } from '../../channels/stand-ins/telegram.ts';
import { type Server, soon } from '../../support/cluster.ts';

export const dueIn = (ms: number) => new Date(Date.now() + ms).toISOString().slice(0, 16);

export const TIDY: NewChore = { name: 'Tidy', points: 1, assignees: ['Ana'], reset: 'upon_completion' };
export const once = (name: string): NewChore => ({
  name,
  points: 5,
  assignees: ['Ana', 'Ben'],
  due: dueIn(DAY),
  criteria: 'shared_first',
});

/** Deadlines are whole minutes, too far off to wait for. So these have one that is past, and a timer that is not set. */
export async function lateHouseholds(store: Store, count: number) {
  const households = householdsOn({ ...store, shared: false }, { now: () => Date.now() - 3 * MINUTE });
  const foundOne = async () => {
    const founded = await found(households, {
      settings: { ...HOUSEHOLD_DEFAULTS, name: 'Late', time_zone: 'UTC' },
      members: [{ name: 'Ana', admin: true }],
      chores: [{ name: 'Bins', assignees: ['Ana'], due: dueIn(-MINUTE) }],
    });
    if (!founded.ok) return expect.fail(JSON.stringify(founded.refusal));
    const { id } = founded.work.household;
    const unset = { wake_at: Date.now() + HOUR };
    founded.work.rows.push((db) => db.updateTable('households').set(unset).where('id', '=', id).execute());
    await households.create(founded.work);
    return id;
  };
  return Promise.all(Array.from({ length: count }, foundOne));
}

/** Pat hears of each claim by Telegram, at any hour. */
export async function linkPat(admin: ReturnType<Server['as']>, telegram: Awaited<ReturnType<typeof telegramStandIn>>) {
  await admin.must('PUT', 'channels/telegram', { bot_token: BOT_TOKEN });
  await admin.must('PATCH', 'members/Pat/inbox', { quiet_hours: null });
  telegram.write(CHATS.Pat, `/start ${(await admin.must('POST', 'members/Pat/channels/telegram/code')).code}`);
  await soon(async () => expect(await admin.get('members/Pat/sent')).toMatchObject([{ status: 'sent' }]));
  telegram.sent.length = 0;
}
