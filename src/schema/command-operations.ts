import type { z } from 'zod';
import { Commands, type CommandType, Receipt } from './commands.ts';
import { CHORE, HOUSEHOLD, type InPath, MEMBER, type Operation } from './operation.ts';

const CALL = `${HOUSEHOLD}/calls/{call}` as const;
const REWARD = `${HOUSEHOLD}/rewards/{reward}` as const;
const PRESET = `${HOUSEHOLD}/presets/{preset}` as const;
const GOAL = `${HOUSEHOLD}/goals/{goal}` as const;

interface Bare<Path> {
  method: Operation['method'];
  path: Path;
  response: typeof Receipt;
}

/** For a command that needs no more than its path says. */
function bare<Path extends string>(method: Operation['method'], path: Path): Bare<Path> {
  return { method, path, response: Receipt };
}

/** The body takes those of a command's arguments that the path does not name. */
function route<Path extends string, Shape extends z.ZodRawShape>(
  method: Operation['method'],
  path: Path,
  args: z.ZodObject<Shape>,
): Bare<Path> & { body: z.ZodObject<Omit<Shape, InPath<Path>>> } {
  const named = Object.keys(args.shape).filter((name) => path.includes(`{${name}}`));
  const mask: Record<never, true> = Object.fromEntries(named.map((name) => [name, true]));
  const body = args.omit(mask) as z.ZodObject as z.ZodObject<Omit<Shape, InPath<Path>>>;
  return { ...bare(method, path), body };
}

export const commandOperations = {
  claim: route('post', `${CHORE}/claim`, Commands.claim),
  complete: route('post', `${CHORE}/complete`, Commands.complete),
  approve: route('post', `${CHORE}/approve`, Commands.approve),
  disapprove: route('post', `${CHORE}/disapprove`, Commands.disapprove),
  undo: route('post', `${CHORE}/undo`, Commands.undo),
  revoke: route('post', `${CHORE}/revoke`, Commands.revoke),
  take_back: route('post', `${CHORE}/take_back`, Commands.take_back),
  stand_in: route('post', `${CHORE}/stand_in`, Commands.stand_in),
  forgive: route('post', `${HOUSEHOLD}/forgive`, Commands.forgive),
  skip: route('post', `${CHORE}/skip`, Commands.skip),
  reset: route('post', `${CHORE}/reset`, Commands.reset),
  set_due: route('post', `${CHORE}/set_due`, Commands.set_due),
  set_turn: route('post', `${CHORE}/set_turn`, Commands.set_turn),
  tick_step: route('post', `${CHORE}/tick_step`, Commands.tick_step),
  takeover: route('post', `${CHORE}/takeover`, Commands.takeover),
  exchange: route('post', `${CHORE}/exchange`, Commands.exchange),
  hand_back: route('post', `${CHORE}/hand_back`, Commands.hand_back),
  add_chore: route('post', `${HOUSEHOLD}/chores`, Commands.add_chore),
  edit: route('patch', CHORE, Commands.edit),
  remove_chore: bare('delete', CHORE),
  add_member: route('post', `${HOUSEHOLD}/members`, Commands.add_member),
  edit_member: route('patch', MEMBER, Commands.edit_member),
  remove_member: bare('delete', MEMBER),
  erase_member: route('post', `${MEMBER}/erase`, Commands.erase_member),
  pause: route('post', `${MEMBER}/pause`, Commands.pause),
  resume: route('post', `${MEMBER}/resume`, Commands.resume),
  request_pause: route('post', `${MEMBER}/request_pause`, Commands.request_pause),
  grant_pause: bare('post', `${MEMBER}/grant_pause`),
  book_holiday: route('post', `${HOUSEHOLD}/book_holiday`, Commands.book_holiday),
  cancel_holiday: route('post', `${HOUSEHOLD}/cancel_holiday`, Commands.cancel_holiday),
  decline_pause: bare('post', `${MEMBER}/decline_pause`),
  focus: route('post', `${MEMBER}/focus`, Commands.focus),
  set_messages: route('patch', `${MEMBER}/inbox`, Commands.set_messages),
  read_inbox: bare('post', `${MEMBER}/inbox/read`),
  configure: route('patch', HOUSEHOLD, Commands.configure),
  override: route('post', `${CHORE}/override`, Commands.override),
  offer_swap: route('post', `${CHORE}/offer_swap`, Commands.offer_swap),
  answer_swap: route('post', `${CHORE}/answer_swap`, Commands.answer_swap),

  ha_call: route('post', `${HOUSEHOLD}/calls`, Commands.ha_call),
  confirm: bare('post', `${CALL}/confirm`),
  decline: bare('post', `${CALL}/decline`),
  expect_back: route('post', `${MEMBER}/expect_back`, Commands.expect_back),

  adjust: route('post', `${MEMBER}/adjust`, Commands.adjust),
  apply: route('post', `${MEMBER}/apply`, Commands.apply),
  pay_out: route('post', `${MEMBER}/pay_out`, Commands.pay_out),
  save_for: route('post', `${MEMBER}/save_for`, Commands.save_for),
  reverse: route('post', `${HOUSEHOLD}/ledger/reverse`, Commands.reverse),
  redeem: route('post', `${REWARD}/redeem`, Commands.redeem),
  approve_reward: route('post', `${REWARD}/approve`, Commands.approve_reward),
  disapprove_reward: route('post', `${REWARD}/disapprove`, Commands.disapprove_reward),
  grant_reward: route('post', `${REWARD}/grant`, Commands.grant_reward),
  add_reward: route('post', `${HOUSEHOLD}/rewards`, Commands.add_reward),
  edit_reward: route('patch', REWARD, Commands.edit_reward),
  remove_reward: bare('delete', REWARD),
  add_preset: route('post', `${HOUSEHOLD}/presets`, Commands.add_preset),
  edit_preset: route('patch', PRESET, Commands.edit_preset),
  remove_preset: bare('delete', PRESET),

  add_goal: route('post', `${HOUSEHOLD}/goals`, Commands.add_goal),
  add_goals: route('post', `${HOUSEHOLD}/goals/several`, Commands.add_goals),
  edit_goal: route('patch', GOAL, Commands.edit_goal),
  remove_goal: bare('delete', GOAL),
  take_award: route('post', `${GOAL}/take_award`, Commands.take_award),
  allow_award: route('post', `${GOAL}/allow_award`, Commands.allow_award),
} as const satisfies Record<CommandType, Operation>;
