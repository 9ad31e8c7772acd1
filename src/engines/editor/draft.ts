import { dequal } from 'dequal/lite';
import { BLANK_CHORE } from '../../schema/defaults.ts';
import type { ChoreChanges, ChoreSettings, Role } from '../../schema/settings.ts';
import { readWhen, timesOf, type When, writeWhen } from './when.ts';

const KEYS = Object.keys(BLANK_CHORE) as (keyof ChoreSettings)[];

export interface Draft {
  settings: ChoreSettings;
  when: When;
  /** As the editor opened. */
  original: ChoreSettings;
}

export function openDraft(chore: ChoreSettings): Draft {
  const settings = { ...BLANK_CHORE, ...Object.fromEntries(KEYS.map((key) => [key, chore[key]])) };
  return { settings, when: readWhen(settings, settings.reset), original: settings };
}

/** A new chore is a one-off, for whoever lives alone. */
export function newDraft(members: { id: string }[], points = 0): Draft {
  const assignees = members.length === 1 ? members.map(({ id }) => id) : [];
  return openDraft({ ...BLANK_CHORE, reset: 'manual', points, assignees });
}

/** Only these are sent: a schedule sent again would date the current round afresh. */
export function changesOf(settings: ChoreSettings, from: ChoreSettings): ChoreChanges {
  return Object.fromEntries(KEYS.filter((key) => !dequal(settings[key], from[key])).map((key) => [key, settings[key]]));
}

export type Rhythm = 'once' | 'any' | 'needed' | 'often' | 'several_a_day' | 'seldom' | 'after' | 'custom';

export function rhythmOf(when: When): Rhythm {
  if (when.kind === 'once' || when.kind === 'any' || when.kind === 'needed' || when.kind === 'custom') return when.kind;
  if (timesOf(when).length > 1) return 'several_a_day';
  if (when.kind === 'daily') return 'often';
  if (when.kind === 'days') return when.days.length > 1 ? 'often' : 'seldom';
  return when.from === 'done' ? 'after' : 'seldom';
}

type Earliest = Pick<ChoreSettings, 'claim_window_hours' | 'due_day_only' | 'claims_from'>;

export const WHENEVER: Earliest = { claim_window_hours: 0, due_day_only: false, claims_from: [] };

function halfway(first: string, second: string): string {
  const at = (time: string): number => Date.parse(`1970-01-01T${time}Z`);
  return new Date((at(first) + at(second)) / 2).toISOString().slice(11, 16);
}

/** A later time of the day opens halfway from the one before, so the evening's is not ticked off with the morning's. */
export function onTheDay(when: When): Earliest {
  const times = timesOf(when);
  const claims_from = times.slice(1).map((time, index) => halfway(times[index] ?? time, time));
  return { ...WHENEVER, due_day_only: true, claims_from };
}

export function isOnTheDay({ claim_window_hours, due_day_only, claims_from }: Earliest, when: When): boolean {
  return dequal({ claim_window_hours, due_day_only, claims_from }, onTheDay(when));
}

type Implied = Earliest & Pick<ChoreSettings, 'reset' | 'overdue' | 'late_claims' | 'nag_every'>;

export const USUAL_NAG = '1w';

function implied(when: When): Implied {
  const waits: Implied = {
    reset: null,
    overdue: 'blocking',
    late_claims: true,
    ...WHENEVER,
    nag_every: null,
  };
  const rhythm = rhythmOf(when);
  if (rhythm === 'once') return { ...waits, reset: 'manual' };
  if (rhythm === 'seldom' || rhythm === 'after' || rhythm === 'custom') return { ...waits, nag_every: USUAL_NAG };
  if (rhythm !== 'often' && rhythm !== 'several_a_day') return waits;
  // Saturday's tap is not Monday's job, and yesterday never piles on today.
  return { ...waits, overdue: 'clear_and_mark_missed', ...onTheDay(when) };
}

/** Going back to the kind that the editor opened with brings back its start and days too. */
function restored({ when: before, original }: Draft, when: When): When {
  const opened = readWhen(original, original.reset);
  return when.kind !== before.kind && when.kind === opened.kind ? opened : when;
}

/** Answers "When?". A new rhythm brings the settings that suit it; a new day or time leaves the chosen ones alone. */
export function answerWhen(draft: Draft, answer: When): Draft {
  const when = restored(draft, answer);
  const { settings, original } = draft;
  const opened = readWhen(original, original.reset);
  const asOpened = when.kind === opened.kind && dequal(writeWhen(when), writeWhen(opened));
  const { due, repeat, repeat_after } = asOpened ? original : writeWhen(when);

  let follows: Partial<Implied> = {};
  if (rhythmOf(when) === rhythmOf(draft.when) || (when.kind === 'custom' && settings.repeat !== null)) {
    if (isOnTheDay(settings, draft.when)) follows = onTheDay(when);
  } else if (rhythmOf(when) === rhythmOf(opened)) {
    const { reset, overdue, late_claims, claim_window_hours, due_day_only, claims_from, nag_every } = original;
    follows = {
      reset,
      overdue,
      late_claims,
      nag_every,
      ...(isOnTheDay(original, opened) ? onTheDay(when) : { claim_window_hours, due_day_only, claims_from }),
    };
  } else {
    follows = implied(when);
  }
  return {
    ...draft,
    when,
    settings: { ...settings, due, repeat, repeat_after, on_demand: when.kind === 'needed', ...follows },
  };
}

/** Changes settings, and with them any that would no longer fit. */
export function change(draft: Draft, changes: Partial<ChoreSettings>): Draft {
  const settings = { ...draft.settings, ...changes };
  if ('reset' in changes) {
    const follows =
      settings.repeat_after !== null || settings.on_demand || (settings.due !== null && settings.repeat === null);
    const endless = settings.reset === null ? follows : !settings.reset.startsWith('at_');
    if (endless && settings.overdue.startsWith('clear_')) settings.overdue = 'blocking';
    if (endless) settings.late_claims = true;
  }
  if (settings.overdue === 'blocking') settings.late_claims = true;
  if (settings.schedules && ('criteria' in changes || 'assignees' in changes || 'schedules' in changes)) {
    const kept = Object.entries(settings.schedules).filter(([member]) => settings.assignees.includes(member));
    settings.schedules = settings.criteria === 'independent' && kept.length > 0 ? Object.fromEntries(kept) : null;
  }
  return { ...draft, settings };
}

/** "Can it be done late?" */
export function answerLate(draft: Draft, allowed: boolean): Draft {
  if (allowed) return change(draft, { overdue: 'blocking', nag_every: draft.settings.nag_every ?? USUAL_NAG });
  const reset = draft.settings.reset?.startsWith('at_') ? draft.settings.reset : null;
  return change(draft, { reset, overdue: 'clear_and_mark_missed', late_claims: false, nag_every: null });
}

/** Whether its rounds end by themselves, so that each can take several claims. */
export function canBeDoneOften({ reset, due, repeat, repeat_after, on_demand }: ChoreSettings): boolean {
  return reset ? reset.startsWith('at_') : !on_demand && !repeat_after && (due === null || repeat !== null);
}

export function isEachOnesOwn({ criteria }: ChoreSettings): boolean {
  return criteria === 'independent' || criteria === 'shared';
}

function canBeRota({ criteria, repeat }: ChoreSettings): boolean {
  return criteria === 'rotation' && repeat !== null;
}

export function isAmongAdults(
  { assignees }: ChoreSettings,
  members: { id: string; role: Role }[],
  approvals: boolean,
): boolean {
  const doers = members.filter(({ id }) => assignees.includes(id));
  return !approvals || (doers.length > 1 && doers.every(({ role }) => role !== 'member'));
}

/** After any answer: drops what no longer fits, and gives adults who begin to take turns a fixed rota. */
export function fitted(before: ChoreSettings, draft: Draft, amongAdults: boolean): Draft {
  const settings = { ...draft.settings };
  if (!canBeRota(settings) && settings.rotation_pick === 'calendar') settings.rotation_pick = 'order';
  if (amongAdults && canBeRota(settings) && !canBeRota(before) && settings.rotation_pick === 'order')
    settings.rotation_pick = 'calendar';
  if (!canBeDoneOften(settings)) settings.max_per_day = null;
  if (!canBeDoneOften(settings) || !isEachOnesOwn(settings)) settings.times = 1;
  if (settings.times > 1 || settings.max_per_day !== null) {
    if (settings.reset === 'at_midnight_once') settings.reset = 'at_midnight_multi';
    if (settings.reset === 'at_due_date_once') settings.reset = 'at_due_date_multi';
  }
  return { ...draft, settings };
}
