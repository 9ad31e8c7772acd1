// What arrives on the command topic and from buttons.
import { z } from 'zod';
import { findMember } from '../../engines/household/lookup.ts';
import { english, languageIn } from '../../locales/translate.ts';
import type { Households } from '../../managers/work/households.ts';
import { isOwnCommand } from '../../managers/work/pipeline.ts';
import type { Id } from '../../schema/basics.ts';
import type { CommandType, Receipt } from '../../schema/commands.ts';
import { parse } from '../../schema/flaws.ts';
import type { MqttSettings } from '../../schema/home/mqtt.ts';
import { REQUEST_LIMITS } from '../../schema/limits.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { sayRefusal } from '../../views/wording.ts';
import type { Message } from './discovery.ts';
import { approverOf, findBroker } from './settings.ts';
import { topicsOf } from './topics.ts';

/** Nothing here changes a setting, a chore's rules or a device. */
export const MQTT_COMMANDS = [
  ...(['claim', 'undo', 'redeem'] as const),
  ...(['approve', 'disapprove', 'complete', 'skip', 'reset', 'set_due', 'set_turn', 'pause', 'resume'] as const),
  ...(['apply', 'adjust', 'approve_reward', 'disapprove_reward'] as const),
] satisfies CommandType[];

const RequestId = z.union([z.string().min(1).max(200), z.number()]);
const Envelope = z
  .object({ command: z.enum(MQTT_COMMANDS), id: RequestId.optional() })
  .catchall(z.union([z.string(), z.number(), z.boolean(), z.null()]));

export interface Post {
  households: Households;
  household: Id;
  settings: MqttSettings;
}

function readObject(payload: string): Answer<Record<string, unknown>> {
  const limit = REQUEST_LIMITS.mqttBytes;
  if (Buffer.byteLength(payload) > limit) return refuse({ code: 'too_large', limit });
  try {
    return accept(z.record(z.string(), z.unknown()).parse(JSON.parse(payload)));
  } catch {
    return refuse({ code: 'malformed_json' });
  }
}

/** Members' own commands are made in their name, and the rest in the name of the admin who allowed them. */
function senderOf(household: Household, settings: MqttSettings, type: CommandType, member: unknown): Answer<Id> {
  // A member may withdraw their own request, but from here that would be a way to refuse someone else's.
  if (!isOwnCommand(type) || type === 'disapprove_reward') {
    const approver = approverOf(household, settings);
    return approver ? accept(approver) : refuse({ code: 'approver_commands_off' });
  }
  const named = parse(z.object({ member: z.string() }), { member });
  if (!named.ok) return refuse({ code: 'invalid_request', ...named.flaw });
  const found = findMember(household, named.value.member);
  return found ? accept(found.id) : refuse({ code: 'unknown_member', name: named.value.member });
}

/** Home Assistant's `isoformat()`, and the sensors' own times, have fractions of a second, which commands do not take. */
function toTheSecond(args: Record<string, unknown>): Record<string, unknown> {
  const times = ['due', 'until'].flatMap((name) => {
    const time = args[name];
    return typeof time === 'string' ? [[name, time.replace(/(?<=:\d\d:\d\d)\.\d+/, '')]] : [];
  });
  return { ...args, ...Object.fromEntries(times) };
}

async function run({ households, household }: Post, sent: object): Promise<Answer<Receipt>> {
  const envelope = parse(Envelope, sent);
  if (!envelope.ok) return refuse({ code: 'invalid_request', ...envelope.flaw });
  const { command: type, id, ...args } = envelope.value;
  const snapshot = await households.read(household);
  // Read afresh: a server hears only seconds later that another has changed the settings.
  const settings = (await findBroker(households.store, household))?.settings;
  if (!snapshot || !settings) return refuse({ code: 'not_found' });
  const sender = senderOf(snapshot.household, settings, type, args.member);
  if (!sender.ok) return sender;
  const actor = { household, member: sender.result, scope: 'full', chore: null } as const;
  return households.run(actor, { type, args: toTheSecond(args) }, id === undefined ? undefined : `mqtt:${id}`);
}

/** Carries a command out, and returns its answer. `onFault` hears of a bug or a failed commit. */
export async function obey(
  post: Post,
  { payload, retain }: Message,
  onFault: (error: unknown) => void,
): Promise<Message> {
  const { households, household } = post;
  const sent = readObject(payload);
  const carryOut = async (): Promise<Answer<Receipt>> => {
    // The broker would hand it out again to every new connection.
    if (retain) return refuse({ code: 'retained_command' });
    return sent.ok ? run(post, sent.result) : sent;
  };
  const answer = await carryOut().catch((error: unknown) => {
    onFault(error);
    return refuse({ code: 'unavailable' });
  });

  const { id, command } = sent.ok ? sent.result : {};
  const asked = {
    id: RequestId.safeParse(id).data ?? null,
    command: z.string().max(64).safeParse(command).data ?? null,
  };
  const snapshot = answer.ok ? undefined : await households.read(household);
  const body = answer.ok
    ? { event_type: 'accepted', ok: true, ...asked, result: answer.result }
    : {
        event_type: 'refused',
        ok: false,
        ...asked,
        code: answer.refusal.code,
        detail: sayRefusal(snapshot ? languageIn(snapshot.household) : english, answer.refusal, snapshot),
      };
  return { topic: topicsOf(household).answer, payload: JSON.stringify(body), retain: false };
}
