import { z } from 'zod';
import { readInstant } from '../engines/time/local-time.ts';
import { type Document, type FileProblem, flawProblem, type Message, readDocuments } from '../formats/documents.ts';
import { LocalTime, TimeZone } from '../schema/basics.ts';
import { Commands, type CommandType } from '../schema/commands.ts';
import { parse } from '../schema/flaws.ts';
import { HouseholdFile } from '../schema/household-file.ts';
import { HouseholdSettings } from '../schema/settings.ts';
import { Fault } from './faults.ts';
import { WrittenHome } from './home.ts';
import { TelegramState } from './telegram.ts';

/** These keys and no others, with any values: a bad value in an action is that action's refusal. */
function keysOnly(keys: string[]): z.ZodType<Record<string, unknown>> {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, z.unknown().optional()])));
}

function expectations(keys: string[]): z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<Record<string, unknown>>>> {
  return z.record(z.string(), keysOnly(keys)).optional();
}

const COUNTS = ['streak', 'missed', 'missed_streak', 'missed_longest_streak', 'last_missed', 'last_completed'];
const CLAIMING = ['can_claim', 'claim_error', 'can_approve', 'approve_error', 'claimed_by', 'taken_by'];

const Expectation = z.strictObject({
  shares: expectations(['state', 'stored_state', 'due', ...CLAIMING, ...COUNTS]),
  chores: expectations(['state', 'turn', 'waiting']),
  members: expectations([
    'points',
    'available',
    'saving_for',
    'earned',
    'multiplier',
    'completed',
    'missed',
    'takeovers',
    'paused',
  ]),
  goals: expectations(['state', 'progress', 'threshold', 'times_won', 'sentence']),
  ranks: expectations(['rank', 'next', 'status', 'upkeep', 'keep_by', 'sentence']),
  sent: z.array(z.string()).optional(),
  arrived: z.array(z.string()).optional(),
  calls: z.array(z.string()).optional(),
  held: z.array(z.string()).optional(),
  home: WrittenHome.optional(),
});
export type Expectation = z.infer<typeof Expectation>;

const COMMAND_TYPES = Object.keys(Commands) as CommandType[];

const actions = Object.fromEntries(
  COMMAND_TYPES.map((type) => [type, keysOnly(['by', ...Object.keys(Commands[type].shape)]).optional()]),
) as Record<CommandType, z.ZodOptional<z.ZodType<Record<string, unknown>>>>;

const Step = z.strictObject({
  at: LocalTime.optional(),
  ...actions,
  say: z.strictObject({ member: z.string(), text: z.coerce.string() }).optional(),
  home: WrittenHome.optional(),
  server: z.enum(['stop', 'start', 'rewind_clock']).optional(),
  clock: LocalTime.optional(),
  link_telegram: z.strictObject({ member: z.string(), by: z.string() }).optional(),
  telegram: TelegramState.optional(),
  resend: z.literal(true).optional(),
  /** The command's request id; null sends it with none. By default each step has its own. */
  request: z.coerce.string().nullable().optional(),
  /** How many copies of the request arrive at once. */
  copies: z.int().min(1).max(10).optional(),
  fault: Fault.optional(),
  refused: z.string().optional(),
  expect: Expectation.optional(),
});
export type Step = z.infer<typeof Step>;

const ScenarioFile = HouseholdFile.extend({
  name: z.string().min(1),
  household: HouseholdSettings.partial().extend({ time_zone: TimeZone }),
  start: LocalTime,
  home: WrittenHome.optional(),
  /** Also checks, after each step, what must hold of any household. */
  invariants: z.boolean().optional(),
  steps: z.array(Step),
});

export interface Scenario extends z.infer<typeof ScenarioFile> {
  document: Document;
}

/** Of the actions that are no command, those that need no running server, and those that do. */
const OUTSIDE_ACTIONS = ['home', 'clock', 'telegram'];
const OTHER_ACTIONS = [...OUTSIDE_ACTIONS, 'say', 'server', 'resend', 'link_telegram'];

export function commandIn(step: Step): CommandType | undefined {
  return COMMAND_TYPES.find((type) => step[type] !== undefined);
}

export function readScenarios(
  bytes: Uint8Array,
): { ok: true; scenarios: Scenario[] } | { ok: false; problem: FileProblem } {
  const read = readDocuments(bytes);
  if (!read.ok) return read;
  const scenarios: Scenario[] = [];
  for (const document of read.documents) {
    const parsed = parse(ScenarioFile, document.value);
    if (!parsed.ok) return { ok: false, problem: flawProblem(document, parsed.flaw, parsed.path) };
    const scenario = { ...parsed.value, document };
    const problem = orderProblem(scenario);
    if (problem) return { ok: false, problem };
    scenarios.push(scenario);
  }
  return { ok: true, scenarios };
}

/** Steps that make no sense where they stand. */
function orderProblem({ household, start, steps, document }: Scenario): FileProblem | undefined {
  let zone = household.time_zone;
  let now = readInstant(zone, start);
  let stopped = false;
  let hasCommand = false;

  const misfit = (step: Step): Message | undefined => {
    const given = [...COMMAND_TYPES, ...OTHER_ACTIONS].filter((key) => key in step);
    if (given.length > 1) return { key: 'simulate.two_actions', facts: { actions: given.join(', ') } };
    if (step.at && readInstant(zone, step.at) < now) return { key: 'simulate.time_goes_back', facts: { at: step.at } };
    if (!stopped && step.server === 'start') return { key: 'simulate.server_running' };
    const needsServer = given.some((key) => !OUTSIDE_ACTIONS.includes(key)) || step.expect;
    if (stopped && step.server !== 'start' && needsServer) return { key: 'simulate.server_stopped' };
    if (step.resend && !hasCommand) return { key: 'simulate.nothing_to_resend' };
    const isAnswered = step.resend || step.link_telegram || commandIn(step);
    return step.refused && !isAnswered ? { key: 'simulate.refused_without_command' } : undefined;
  };
  for (const [index, step] of steps.entries()) {
    const message = misfit(step);
    if (message) return { line: document.lineOf(['steps', index]), message };
    if (step.at) now = readInstant(zone, step.at);
    if (step.clock) now = readInstant(zone, step.clock);
    if (step.server) stopped = step.server === 'stop';
    if (!step.refused) zone = TimeZone.safeParse(step.configure?.time_zone).data ?? zone;
    hasCommand ||= commandIn(step) !== undefined || step.say !== undefined;
  }
  return undefined;
}
