// The broker through which Home Assistant sees a household.
import { z } from 'zod';
import { type Id, Timestamp } from '../basics.ts';
import { because } from '../flaws.ts';
import { HOUSEHOLD, type Operation } from '../operation.ts';

export const BrokerTrouble = z.enum([
  'bad_address',
  'forbidden_address',
  'unknown_host',
  'no_connection',
  'no_answer',
  'bad_certificate',
  'bad_login',
  'old_broker',
  'not_allowed',
  'none_provided',
  'lost',
  'taken_over',
  'own_fault',
]);
export type BrokerTrouble = z.infer<typeof BrokerTrouble>;

const DISCOVERY_PREFIX = 'homeassistant';

/** As stored. */
export interface MqttSettings {
  /** Null is the broker that Home Assistant's Supervisor provides. */
  url: string | null;
  username: string;
  password: string;
  discovery_prefix: string;
  /** Whether it may be on the server's own network, as decided when it was set up. */
  local: boolean;
  /** The admin who allowed approver commands. */
  approves_as: Id | null;
  /** Removed, and kept only to take away what it published. */
  leaving: boolean;
}

const Login = z
  .string()
  .max(200)
  .refine((text) => !/\p{Cc}/u.test(text), because('control_character'));

export const MqttSetUp = z.strictObject({
  /** A host, with `mqtt://` or `mqtts://` and a port if need be. Left out in a Home Assistant app, it is that home's own broker. */
  url: z.string().trim().min(1).max(300).optional(),
  username: Login.optional(),
  /** Left out, the stored one is kept, if the address and the user name are the same. */
  password: Login.optional(),
  discovery_prefix: z
    .string()
    .max(100)
    .regex(/^[\w-]+(\/[\w-]+)*$/, because('bad_topic'))
    .default(DISCOVERY_PREFIX),
});
export type MqttSetUp = z.infer<typeof MqttSetUp>;

export const MqttView = z
  .object({
    /** Whether Pitchin runs as a Home Assistant app, and so needs no address. */
    supervised: z.boolean(),
    settings: z
      .object({
        url: z.string().nullable(),
        username: z.string(),
        has_password: z.boolean(),
        discovery_prefix: z.string(),
        /** The member in whose name approver commands are made. Null while they are off. */
        approves_as: z.string().nullable(),
      })
      .nullable(),
    health: z.object({
      /** `leaving` has been removed, and waits to take away what it published. */
      status: z.enum(['not_set_up', 'connecting', 'connected', 'failing', 'leaving']),
      since: Timestamp.nullable(),
      trouble: z.object({ code: BrokerTrouble, sentence: z.string() }).nullable(),
      /** How many sensors, buttons and events there are. */
      published: z.int(),
    }),
    topics: z.object({ command: z.string(), answer: z.string() }),
  })
  .meta({ id: 'Mqtt' });
export type MqttView = z.infer<typeof MqttView>;

/** All YAML, made for this household. */
export const MqttExamples = z.object({
  dashboard: z.string(),
  automations: z.array(z.object({ key: z.string(), title: z.string(), hint: z.string(), yaml: z.string() })),
});
export type MqttExamples = z.infer<typeof MqttExamples>;

const path = `${HOUSEHOLD}/mqtt` as const;
const response = MqttView;

export const mqttOperations = {
  get_mqtt: { method: 'get', path, response },
  set_up_mqtt: { method: 'put', path, body: MqttSetUp, response },
  allow_mqtt_approvals: {
    method: 'put',
    path: `${path}/approver_commands`,
    body: z.strictObject({ allowed: z.boolean() }),
    response,
  },
  remove_mqtt: { method: 'delete', path, response },
  forget_mqtt: { method: 'post', path: `${path}/forget`, response },
  get_mqtt_examples: { method: 'get', path: `${path}/examples`, response: MqttExamples },
} as const satisfies Record<string, Operation>;
