// A call's way from the gate: held for a yes or let through, then sent once, and ended with what came of it.
import { dequal } from 'dequal/lite';
import type { Instant } from '../../schema/basics.ts';
import type { Call, CallResult, HeldCall, OutgoingCall } from '../../schema/home/calls.ts';
import type { DropReason } from '../../schema/home/signals.ts';
import type { Home } from '../../schema/home/state.ts';
import { DAY, MINUTE } from '../time/zone.ts';
import type { HomeDraft } from './draft.ts';
import { type Forbidden, judge, surroundingsOf } from './gate.ts';
import { forgetSetback, noteRestore, noteSetback } from './thermostats.ts';

export const HELD_FOR = DAY;
/** A light that goes off an hour late goes off on someone who has come home. */
const WORTH_SENDING_FOR = 2 * MINUTE;

export type Request = Omit<Call, 'number'>;

export function bare({ number, service, entities, data, label, reason, cause }: Call): Call {
  return { number, service, entities, data, label, reason, cause };
}

/** Takes calls to the gate. Those that need a yes are asked about together. */
export function request(
  draft: HomeDraft,
  requests: Request[],
  { confirmed = false } = {},
): { passed: Call[]; held: Call[] } {
  const { home, household, now } = draft;
  const passed: Call[] = [];
  const held: Call[] = [];
  for (const wish of requests) {
    home.last_call += 1;
    const call = { ...wish, number: home.last_call };
    const { tier } = judge(call, surroundingsOf(household));
    if (tier === 'never') end(draft, call, { outcome: 'forbidden', detail: null });
    else (tier === 'auto' || confirmed ? passed : held).push(call);
  }
  home.outgoing.push(...passed.map((call) => ({ ...call, at: now, confirmed, begun: false })));
  hold(draft, held);
  return { passed, held };
}

function hold({ home, now, signals }: HomeDraft, calls: Call[]): void {
  const question = calls[0]?.number;
  if (question === undefined) return;
  home.held.push(...calls.map((call) => ({ ...call, at: now, question })));
  signals.push({ type: 'calls_held', question, calls });
}

export function heldAt({ held }: Home, now: Instant): HeldCall[] {
  return held.filter(({ at }) => now < at + HELD_FOR);
}

export function isHeldAlready(home: Home, now: Instant, wish: Request): boolean {
  return heldAt(home, now).some((call) => dequal(bare(call), { ...wish, number: call.number, label: call.label }));
}

/** All of them or, if one has become forbidden while it waited, none. */
export function confirm(draft: HomeDraft, calls: HeldCall[]): Forbidden | undefined {
  const { home, household, now, signals } = draft;
  for (const call of calls) {
    const verdict = judge(call, surroundingsOf(household));
    if (verdict.tier === 'never') return verdict.refusal;
  }
  home.held = home.held.filter((call) => !calls.includes(call));
  for (const call of calls.map(bare)) {
    signals.push({ type: 'call_confirmed', call });
    home.outgoing.push({ ...call, at: now, confirmed: true, begun: false });
  }
  return undefined;
}

export function drop({ home, signals }: HomeDraft, calls: HeldCall[], why: DropReason): void {
  home.held = home.held.filter((call) => !calls.includes(call));
  for (const call of calls) signals.push({ type: 'call_dropped', call: bare(call), why });
}

/** Withdraws what was meant for an empty house, whether it waits for a yes or for the connection. */
export function dropHousekeeping(draft: HomeDraft, why: DropReason): void {
  const { home, signals } = draft;
  const isForEmptyHouse = ({ reason }: Call): boolean => reason === 'lights' || reason === 'setback';
  drop(draft, home.held.filter(isForEmptyHouse), why);
  const unsent = home.outgoing.filter((call) => isForEmptyHouse(call) && !call.begun);
  home.outgoing = home.outgoing.filter((call) => !unsent.includes(call));
  for (const call of unsent) signals.push({ type: 'call_dropped', call: bare(call), why });
}

/** Judges each waiting call again, by the home as it is now, and marks as begun those that may go. */
export function begin(draft: HomeDraft): OutgoingCall[] {
  const { home, household } = draft;
  const begun: OutgoingCall[] = [];
  const needYes: OutgoingCall[] = [];
  for (const call of home.outgoing.filter((call) => !call.begun)) {
    const { tier } = judge(call, surroundingsOf(household));
    if (tier === 'never') end(draft, call, { outcome: 'forbidden', detail: null });
    else (tier === 'auto' || call.confirmed ? begun : needYes).push(call);
  }
  home.outgoing = home.outgoing.filter((call) => !needYes.includes(call));
  hold(draft, needYes.map(bare));
  for (const call of begun) {
    call.begun = true;
    if (call.reason === 'setback') noteSetback(home, call);
  }
  return begun;
}

export function end({ home, now, signals }: HomeDraft, call: Call, result: CallResult): void {
  home.outgoing = home.outgoing.filter(({ number }) => number !== call.number);
  if (call.reason === 'setback' && ['rejected', 'unreachable'].includes(result.outcome)) forgetSetback(home, call);
  const retry = call.reason === 'restore' ? noteRestore(home, call, result.outcome, now) : undefined;
  signals.push({ type: 'call_ended', call: bare(call), ...result, ...(retry && { retry }) });
}

/** What time alone does to calls. One that was begun and never ended went down with its server. */
export function lapse(draft: HomeDraft): void {
  const { home, now } = draft;
  const standing = heldAt(home, now);
  drop(
    draft,
    home.held.filter((call) => !standing.includes(call)),
    'lapsed',
  );
  for (const call of home.outgoing.filter((call) => now >= givenUpAt(call))) {
    end(draft, call, { outcome: call.begun ? 'unknown' : 'unreachable', detail: null });
  }
}

function givenUpAt({ at, begun }: OutgoingCall): Instant {
  return at + (begun ? 2 : 1) * WORTH_SENDING_FOR;
}

export function lapseTimes({ held, outgoing }: Home): Instant[] {
  return [...held.map(({ at }) => at + HELD_FOR), ...outgoing.map(givenUpAt)];
}
