// What the chat remembers of one member between messages.
import { z } from 'zod';
import { Instant } from './basics.ts';
import { Commands, type CommandType } from './commands.ts';

function step<Type extends CommandType>(
  type: Type,
): z.ZodObject<{ type: z.ZodLiteral<Type>; args: (typeof Commands)[Type] }> {
  return z.object({ type: z.literal(type), args: Commands[type] });
}

/** A command that the chat can send. It names chores and members by id, and its round or claim. */
export const Step = z.discriminatedUnion('type', [
  step('claim'),
  step('complete'),
  step('undo'),
  step('approve'),
  step('disapprove'),
  step('revoke'),
  step('takeover'),
  step('exchange'),
  step('hand_back'),
  step('skip'),
  step('pause'),
  step('resume'),
  step('request_pause'),
  step('decline_pause'),
  step('focus'),
]);
export type Step = z.infer<typeof Step>;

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
  /** The first has been put, and the rest wait for its answer. */
  asked: z.object({ turn: z.int(), at: Instant, questions: z.array(Question) }).nullable(),
  /** What takes back the last message that changed anything. Empty if nothing can. */
  undoable: z.object({ turn: z.int(), at: Instant, said_at: Instant, steps: z.array(Step) }).nullable(),
});
export type Conversation = z.infer<typeof Conversation>;

export const NEW_CONVERSATION: Conversation = { turn: 0, asked: null, undoable: null };
