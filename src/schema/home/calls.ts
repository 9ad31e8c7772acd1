import { z } from 'zod';
import { Count, Instant, LIMITS, Timestamp } from '../basics.ts';
import { because } from '../flaws.ts';

export const ENTITY_ID = /^[a-z0-9_]+\.[a-z0-9_]+$/;

export const EntityId = z.string().max(255).regex(ENTITY_ID, because('bad_entity')).meta({ example: 'light.hall' });
export type EntityId = string;

/** Any text passes here, so that it is the gate which refuses `all`, or a list written as one string. */
const Target = z.string().max(255);

/** It is kept with its chore or reward, in a household that is held in memory whole. */
function limitData(data: object, context: z.RefinementCtx): void {
  if (JSON.stringify(data).length > LIMITS.callData)
    context.addIssue({ code: 'too_big', origin: 'string', maximum: LIMITS.callData, input: data });
}

/** A call as people write it. */
export const CallSettings = z
  .strictObject({
    service: z
      .string()
      .max(255)
      .regex(/^\w+\.\w+$/, because('bad_service'))
      .meta({ example: 'switch.turn_on' }),
    entity: z.union([Target, z.array(Target).max(100)]).optional(),
    data: z.record(z.string().max(255), z.unknown()).superRefine(limitData).optional(),
  })
  .meta({ id: 'Call' });
export type CallSettings = z.infer<typeof CallSettings>;

export const Tier = z.enum(['auto', 'confirm', 'never']);
export type Tier = z.infer<typeof Tier>;

/** What the gate must know of an entity besides its id. Most entities have nothing of the kind, and are left out. */
export const Wiring = z.record(
  z.string(),
  z.object({
    /** A group's members, or the lock or cover that is made from a switch. */
    reaches: z.array(z.string()).optional(),
    /** A light that Home Assistant makes from a switch or a template. */
    disguised: z.literal(true).optional(),
  }),
);
export type Wiring = z.infer<typeof Wiring>;

export const CallReason = z.enum(['asked', 'chore', 'reward', 'lights', 'setback', 'restore']);
export type CallReason = z.infer<typeof CallReason>;

export const Call = z.object({
  /** Counted within the household. */
  number: Count,
  service: z.string(),
  entities: z.array(z.string()),
  data: z.record(z.string(), z.unknown()),
  /** Its targets, as the home names them. */
  label: z.string(),
  reason: CallReason,
  /** The chore or reward that carries it, as it was named then. */
  cause: z.string().nullable(),
});
export type Call = z.infer<typeof Call>;

/** Calls that were asked about together share a `question`. */
export const HeldCall = Call.extend({ at: Instant, question: Count });
export type HeldCall = z.infer<typeof HeldCall>;

export const HeldCallView = z
  .object({
    /** Names it to `confirm` and `decline`. */
    call: Count,
    /** Shared by calls that one message asked about. */
    question: Count,
    /** What to ask an approver. */
    sentence: z.string(),
    service: z.string(),
    entities: z.array(z.string()),
    reason: CallReason,
    cause: z.string().nullable(),
    at: Timestamp,
    lapses_at: Timestamp,
  })
  .meta({ id: 'HeldCall' });
export type HeldCallView = z.infer<typeof HeldCallView>;

/** Past the gate, and waiting for the connection. Once `begun`, it is never sent again. */
export const OutgoingCall = Call.extend({ at: Instant, confirmed: z.boolean(), begun: z.boolean() });
export type OutgoingCall = z.infer<typeof OutgoingCall>;

/** `sent` is accepted, with no effect that could be checked; `unknown` may or may not have arrived. */
export const CallOutcome = z.enum([
  'took_effect',
  'sent',
  'no_effect',
  'rejected',
  'unreachable',
  'unknown',
  'forbidden',
]);
export type CallOutcome = z.infer<typeof CallOutcome>;

export const CallResult = z.object({
  outcome: CallOutcome,
  /** In Home Assistant's words. */ detail: z.string().max(500).nullable(),
});
export type CallResult = z.infer<typeof CallResult>;
