// When someone comes home, and an approver's answer to a held call.
import type { Deed, Step } from '../../../schema/conversation.ts';
import type { HeldCall } from '../../../schema/home/calls.ts';
import { heldAt } from '../../home/calls.ts';
import { HOUR } from '../../time/zone.ts';
import { whom, written } from './absences.ts';
import {
  best,
  doing,
  isApprover,
  NOT_APPROVER,
  noting,
  type Option,
  oneOf,
  type Plan,
  type Scene,
  together,
} from './plan.ts';
import type { Request } from './request.ts';

/** A yes that follows its own last message this closely was sent before the question that it caused was read. */
const READING_TIME = 5000;
/** After this, a bare yes may have nothing to do with the question. */
const REMEMBERED_FOR = 2 * HOUR;

export function planExpect(scene: Scene, request: Request): Plan {
  const { until } = request;
  if (!until && !request.is('minus')) return noting({ note: 'name_time' });
  if (until && until.at <= scene.now && !request.is('minus')) return noting({ note: 'too_late' });
  return together(
    whom(scene, request).map((member) => {
      if (!request.is('minus')) return doing([{ type: 'expect_back', args: { member, at: written(scene, until) } }]);
      const isExpected = (scene.household.home.expected[member] ?? 0) > scene.now;
      return isExpected
        ? doing([{ type: 'expect_back', args: { member, at: null } }])
        : noting({ note: 'not_expected', member });
    }),
  );
}

/** The calls that the speaker can be answering: those that were held when the message was sent. */
export function openCalls(scene: Scene): HeldCall[] {
  return isApprover(scene) ? heldAt(scene.household.home, scene.now).filter(({ at }) => at <= scene.said_at) : [];
}

function answerTo(grants: boolean, args: { call: number } | { question: number }): Step {
  return { type: grants ? 'confirm' : 'decline', args };
}

function questionsOf(calls: HeldCall[]): number[] {
  return [...new Set(calls.map(({ question }) => question))];
}

/** What a yes or a no to each open question would be. */
export function answersToCalls(scene: Scene, grants: boolean): { deed: Deed; question: number }[] {
  return questionsOf(openCalls(scene)).map((question) => ({ deed: [answerTo(grants, { question })], question }));
}

/** Whether this question, and nothing else, is the last thing that passed between Pitchin and the speaker. */
export function isLastSaid({ told, conversation, said_at }: Scene, question: number): boolean {
  if (!told?.alone || told.questions[0] !== question || told.at > said_at) return false;
  if (!told.arrived || said_at - told.at >= REMEMBERED_FOR) return false;
  return conversation.at < told.at || (conversation.at === told.at && said_at - told.at >= READING_TIME);
}

/** "Turn it off" is no yes to switching it on. */
function isAsDescribed({ service, reason }: HeldCall, request: Request): boolean {
  if (request.is('climate') && !service.startsWith('climate.')) return false;
  if (request.is('lights') && reason !== 'lights') return false;
  if (request.is('down')) return reason === 'setback';
  return (['on', 'off'] as const).every((way) => !request.is(way) || service.endsWith(`.turn_${way}`));
}

export function planCall(scene: Scene, request: Request, grants: boolean): Plan {
  if (!isApprover(scene)) return NOT_APPROVER;
  const open = openCalls(scene);
  const fitting = best(
    open.flatMap((call) => {
      const share = request.devices ? request.devices.find(({ id }) => id === String(call.number))?.share : 1;
      return share !== undefined && isAsDescribed(call, request) ? { call, rank: Math.floor(share) } : [];
    }),
  );
  const options = questionsOf(fitting.map(({ call }) => call)).flatMap((question): Option[] => {
    const named = fitting.filter(({ call }) => call.question === question);
    // Part of a name, or "the call", is enough for a no, and for a yes to what has just been asked.
    const isNamed = request.devices ? named.every(({ rank }) => rank > 0) : !request.is('any');
    const sure = isNamed || !grants || isLastSaid(scene, question);
    const isWhole = named.length === open.filter((call) => call.question === question).length;
    return isWhole && (named.length === 1 || !request.devices)
      ? [{ deed: [answerTo(grants, { question })], rank: 0, sure }]
      : named.map(({ call }) => ({ deed: [answerTo(grants, { call: call.number })], rank: 0, sure }));
  });
  return oneOf(options, noting({ note: 'no_call' }));
}
