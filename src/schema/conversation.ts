// What the chat remembers of one member between messages.
import { z } from 'zod';
import { Instant } from './basics.ts';
import { Commands, type CommandType } from './commands.ts';

function step<Type extends CommandType>(
  type: Type,
): z.ZodObject<{ type: z.ZodLiteral<Type>; args: (typeof Commands)[Type] }> {
  return z.object({ type: z.literal(type), args: Commands[type] });
}

const CHORE_STEPS = [
  step('claim'),
  step('complete'),
  step('undo'),
  step('approve'),
  step('disapprove'),
  step('revoke'),
  z.object({ type: z.literal('take_back'), args: Commands.revoke }),
  step('takeover'),
  step('exchange'),
  step('hand_back'),
  step('skip'),
  // In chat a pause is from now and from everything, and `from` is always a member.
  z.object({ type: z.literal('pause'), args: Commands.pause.pick({ member: true, until: true }) }),
  z.object({ type: z.literal('resume'), args: Commands.resume.pick({ member: true }) }),
  z.object({ type: z.literal('request_pause'), args: Commands.request_pause.pick({ member: true, until: true }) }),
  step('grant_pause'),
  step('decline_pause'),
  step('focus'),
] as const;

const POINT_STEPS = [
  step('redeem'),
  step('approve_reward'),
  step('disapprove_reward'),
  step('grant_reward'),
  step('save_for'),
  step('adjust'),
  step('apply'),
  step('pay_out'),
  step('reverse'),
] as const;

const HOME_STEPS = [step('expect_back'), step('confirm'), step('decline')] as const;

/** A command that the chat can send. It names everything by id, and its round, claim, request or call. */
export const Step = z.discriminatedUnion('type', [...CHORE_STEPS, ...POINT_STEPS, ...HOME_STEPS]);
export type Step = z.infer<typeof Step>;
export type PointStep = z.infer<(typeof POINT_STEPS)[number]>;
export type HomeStep = z.infer<(typeof HOME_STEPS)[number]>;
export type ChoreStep = Exclude<Step, PointStep | HomeStep>;

export function isPointStep(one: Step): one is PointStep {
  return POINT_STEPS.some(({ shape }) => shape.type.value === one.type);
}

export function isHomeStep(one: Step): one is HomeStep {
  return HOME_STEPS.some(({ shape }) => shape.type.value === one.type);
}

export function memberIn({ args }: Step): string | undefined {
  return 'member' in args ? args.member : undefined;
}

/** Steps that stand or fall together, in order: to take a chore over and then claim it. */
export const Deed = z.array(Step);
export type Deed = Step[];

export const Question = z.object({
  /** `confirm` and `again` are about all their deeds at once; `choose` is about one of them. */
  kind: z.enum(['confirm', 'again', 'choose']),
  deeds: z.array(Deed),
});
export type Question = z.infer<typeof Question>;

export const Conversation = z.object({
  /** The number of the latest turn. A button names the turn that it came with. */
  turn: z.int(),
  /** When that turn was. */
  at: Instant.default(0),
  /** The first has been put, and the rest wait for its answer. */
  asked: z.object({ turn: z.int(), at: Instant, questions: z.array(Question) }).nullable(),
  /** What takes back the last message that changed anything. Empty if nothing can. */
  undoable: z.object({ turn: z.int(), at: Instant, said_at: Instant, steps: z.array(Step) }).nullable(),
});
export type Conversation = z.infer<typeof Conversation>;

export const NEW_CONVERSATION: Conversation = { turn: 0, at: 0, asked: null, undoable: null };
