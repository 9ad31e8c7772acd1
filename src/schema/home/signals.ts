import { z } from 'zod';
import { Count, Due, Duration, Id } from '../basics.ts';
import { Call, CallResult } from './calls.ts';
import { Occupancy } from './state.ts';

export const DueBack = z.enum(['expected', 'calendar', 'approaching']);
export type DueBack = z.infer<typeof DueBack>;

export const DropReason = z.enum(['declined', 'lapsed', 'home', 'guests', 'off']);
export type DropReason = z.infer<typeof DropReason>;

/** Why a listed light or thermostat was left as it was. */
export const LeftReason = z.enum(['unheard', 'off', 'mode', 'saving', 'changed', 'switched_off']);
export type LeftReason = z.infer<typeof LeftReason>;

const label = z.string();

/** These say what housekeeping did and did not do, and why. */
export const HOME_SIGNALS = [
  z.object({ type: z.literal('house_emptied'), again: z.boolean() }),
  z.object({ type: z.literal('house_occupied'), occupancy: Occupancy, labels: z.array(label) }),
  z.object({ type: z.literal('back_expected'), member: Id, until: Due.nullable() }),
  z.object({ type: z.literal('housekeeping_waited'), why: DueBack }),
  z.object({ type: z.literal('house_kept'), calls: Count }),
  z.object({ type: z.literal('device_left'), label, why: LeftReason }),
  z.object({ type: z.literal('restore_waited'), label }),
  z.object({ type: z.literal('lights_turned_off'), labels: z.array(label) }),

  z.object({ type: z.literal('calls_held'), question: Count, calls: z.array(Call) }),
  z.object({ type: z.literal('call_confirmed'), call: Call }),
  z.object({ type: z.literal('call_dropped'), call: Call, why: DropReason }),
  z.object({
    type: z.literal('call_ended'),
    call: Call,
    ...CallResult.shape,
    /** Which retry will follow, of a thermostat's restore. */
    retry: Count.optional(),
  }),

  z.object({ type: z.literal('cycle_began'), appliance: z.string() }),
  z.object({ type: z.literal('cycle_too_short'), appliance: z.string(), minutes: Count }),
  z.object({
    type: z.literal('cycle_finished'),
    appliance: z.string(),
    minutes: Count,
    raises: Id.nullable(),
    within: Duration,
  }),
] as const;

export type HomeSignal = z.infer<(typeof HOME_SIGNALS)[number]>;

export const HOME_SIGNAL_TYPES: ReadonlySet<string> = new Set(HOME_SIGNALS.map(({ shape }) => shape.type.value));

/** Whether a signal belongs in the home's own log. */
export function concernsHome(signal: { type: string; connection?: string }): boolean {
  return HOME_SIGNAL_TYPES.has(signal.type) || signal.connection === 'home_assistant';
}
