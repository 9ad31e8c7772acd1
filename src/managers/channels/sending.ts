// The life of an outbox row: queued, being sent, then settled or queued again.
import type { Report, Setback } from '../../channels/outgoing.ts';
import { DAY, HOUR, MINUTE } from '../../engines/time/zone.ts';
import { probes } from '../../monitoring/probes.ts';
import type { Actor } from '../../schema/accounts.ts';
import { type Id, type Instant, LIMITS } from '../../schema/basics.ts';
import { OutsideChannel, type TroubleCode } from '../../schema/channels.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { OutboxStatus } from '../../store/channel-tables.ts';
import { countTests, findOutboxRow, type OutboxRow } from '../../store/outbox.ts';
import type { RowWrite } from '../../store/write/change.ts';
import { noteHealth } from '../../store/write/channel-rows.ts';
import { type Move, moveRow, pruneOutbox, queueRow } from '../../store/write/outbox-rows.ts';
import { pruneNotices } from '../../store/write/phone-rows.ts';
import { pruneReach, switchLink } from '../../store/write/reach-rows.ts';
import type { Households } from '../work/households.ts';
import { forMember } from './access.ts';

/** Longer than any call takes. After it, the outcome is taken to be lost. */
const SENDING_LEASE = 2 * MINUTE;
const BACK_OFF = { first: 2000, longest: 5 * MINUTE, longestAsked: HOUR };
/** How long each is worth trying. Someone is watching a test, so it gets one attempt. */
const PATIENCE = { delivery: DAY, reply: HOUR, clear: HOUR, test: 0 };
const KEPT_FOR = 30 * DAY;

/** These are about one member, and say nothing of the channel as a whole. */
const PERSONAL: TroubleCode[] = ['stopped', 'blocked', 'bad_address', 'forbidden_address', 'no_phone'];

/** Reports come late, twice and out of order, so a row only ever moves forward. */
const MOVES_FROM = {
  sent: ['sending', 'unknown'],
  delivered: ['sending', 'unknown', 'sent', 'failed'],
  read: ['sending', 'unknown', 'sent', 'failed', 'delivered'],
  later: ['sending', 'unknown', 'sent'],
  failed: ['sending', 'unknown', 'sent'],
  unknown: ['sending'],
  unreachable: ['sending'],
} satisfies Record<Report['result'], OutboxStatus[]>;

export function backOff(failures: number, asked = 0): number {
  const own = Math.min(BACK_OFF.first * 2 ** Math.max(failures - 1, 0), BACK_OFF.longest);
  return Math.max(own, Math.min(asked, BACK_OFF.longestAsked));
}

/** Undefined if another server took the row first. */
export async function beginSending(households: Households, row: OutboxRow): Promise<OutboxRow | undefined> {
  const { shared } = households.store;
  const holder = shared ? shared.server : undefined;
  const take = moveRow(row, { from: ['queued'], to: 'sending', next_at: households.now() + SENDING_LEASE, holder });
  let taken = false;
  await households.writeRows([
    async (db) => {
      taken = await take(db);
    },
  ]);
  return taken ? { ...row, status: 'sending', attempts: row.attempts + 1 } : undefined;
}

/** For a row that is not even tried. */
export function withhold(households: Households, row: OutboxRow, why: Setback | { result: 'stale' }): Promise<void> {
  const to = why.result === 'later' ? 'failed' : why.result;
  const trouble = 'trouble' in why ? why.trouble : undefined;
  const health = to === 'failed' && trouble ? [noteHealth(row, 'sending', trouble, households.now())] : [];
  return settleRow(households, row, { from: ['queued'], to, trouble }, health);
}

/** It waits in a lane beside the member's own, so that reminders and replies pass it. A focus block can end early. */
export function postpone(households: Households, row: OutboxRow, until: Instant): Promise<void> {
  const next_at = Math.min(until, households.now() + BACK_OFF.longest);
  const lane = `${row.channel} ${row.member} postponed`;
  return households.writeRows([moveRow(row, { from: ['queued'], to: 'queued', next_at, lane })]);
}

function moveFor(row: OutboxRow, report: Report, now: Instant): Omit<Move, 'from'> {
  if (!('trouble' in report)) return { to: report.result, trouble: null };
  const { trouble } = report;
  // WhatsApp knows better than we do when the window closed. The text was not delivered, so a template may follow.
  if (trouble.code === 'window_closed' && !row.fallback) return { to: 'queued', next_at: 0, fallback: trouble.code };
  // A faulty template must not cost the message, but the admin should hear of it.
  if (trouble.code === 'bad_template' && !row.fallback)
    return { to: 'queued', next_at: 0, fallback: trouble.code, trouble };
  if (report.result !== 'later') return { to: report.result, trouble };
  const next_at = now + backOff(row.attempts, report.after);
  const isWorthIt = next_at < row.created_at + PATIENCE[row.parcel.purpose];
  return isWorthIt ? { to: 'queued', next_at, trouble } : { to: 'failed', trouble };
}

/** Records what became of the row's current attempt, whether the call itself or a later callback says so. */
export function settle(households: Households, row: OutboxRow, report: Report): Promise<void> {
  const now = households.now();
  const move = moveFor(row, report, now);
  const { trouble } = move;
  const { household, channel, member } = row;
  const effects: RowWrite[] = [];
  if (trouble === null || (trouble && !PERSONAL.includes(trouble.code)))
    effects.push(noteHealth(row, 'sending', trouble, now));
  if ((trouble?.code === 'stopped' || trouble?.code === 'blocked') && channel !== 'push' && member)
    effects.push(switchLink({ household, channel, member }, true, now));
  return settleRow(households, row, { ...move, from: MOVES_FROM[report.result] }, effects);
}

/** Counts an outcome only if it was news, and is stored. */
async function settleRow(households: Households, row: OutboxRow, move: Move, effects: RowWrite[]): Promise<void> {
  let hasMoved = false;
  await households.writeRows([
    async (db) => {
      hasMoved = await moveRow(row, move, effects)(db);
    },
  ]);
  if (hasMoved) probes.delivery.report({ channel: row.channel, outcome: move.to === 'queued' ? 'retried' : move.to });
}

/** A callback about an earlier attempt changes nothing. */
export async function settleReported(
  households: Households,
  { household, id, attempt }: { household: Id; id: Id; attempt: number },
  report: Report,
): Promise<void> {
  const row = await findOutboxRow(households.store, household, id);
  if (row?.channel === 'whatsapp' && row.attempts === attempt) await settle(households, row, report);
}

export function queueTest(households: Households, actor: Actor, ref: string, name: string): Promise<Answer<Id>> {
  const { household } = actor;
  return forMember(households, actor, ref, async (work, { id: member }) => {
    const channel = OutsideChannel.safeParse(name).data;
    if (!channel) return refuse({ code: 'not_found' });
    const sent = await countTests(households.store, household, member, work.now - HOUR);
    if (sent >= LIMITS.testsAnHour)
      return refuse({ code: 'too_often', limit: LIMITS.testsAnHour, seconds: HOUR / 1000 });
    const id = work.newId();
    work.rows.push(queueRow({ household, id, channel, member, parcel: { purpose: 'test' }, created_at: work.now }));
    return accept(id);
  });
}

export function prune(households: Households): Promise<void> {
  const now = households.now();
  return households.writeRows([
    pruneOutbox(now - KEPT_FOR),
    pruneNotices(now - KEPT_FOR),
    pruneReach(now, now - 2 * DAY),
  ]);
}
