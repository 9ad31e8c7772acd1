// Entities as MQTT messages. Each has a discovery topic of its own, so that a change to one sends only that one.
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import type { Language } from '../../locales/translate.ts';
import { Id } from '../../schema/basics.ts';
import type { Entity } from './entity.ts';
import type { Entries } from './entity-ids.ts';
import { configTopic, topicsOf, uniqueId } from './topics.ts';

export interface Message {
  topic: string;
  payload: string;
  retain: boolean;
}

export interface Place {
  household: Id;
  prefix: string;
}

const HOME_DEVICE = 'household';
const ORIGIN = { name: 'Pitchin', sw_version: manifest.version };

function identifiersOf(household: Id, member: Id | null): string[] {
  return [uniqueId(household, member ?? HOME_DEVICE)];
}

function ownConfig(household: Id, entity: Entity): object {
  const topics = topicsOf(household);
  switch (entity.platform) {
    case 'sensor':
      // One message holds the state and the attributes, so that Home Assistant never shows one ahead of the other.
      return {
        state_topic: topics.state(entity.key),
        value_template: '{{ value_json.state }}',
        json_attributes_topic: topics.state(entity.key),
        ...(entity.options && { device_class: 'enum', options: entity.options }),
        ...(typeof entity.state === 'number' && { state_class: 'measurement', unit_of_measurement: entity.unit }),
      };
    case 'button':
      return {
        command_topic: topics.press(entity.key),
        payload_press: JSON.stringify({ command: entity.command.type, ...entity.command.args }),
      };
    case 'event':
      return { state_topic: entity.topic, event_types: entity.types };
  }
}

/** What the broker should retain. States come first, so that a new entity finds its own there. */
export function retainedMessages(place: Place, { t }: Language, entities: Entity[], ids: Entries): Message[] {
  const { household, prefix } = place;
  const topics = topicsOf(household);
  const message = (topic: string, body: object): Message => ({ topic, payload: JSON.stringify(body), retain: true });
  const states = entities.flatMap((entity) =>
    entity.platform === 'sensor'
      ? message(topics.state(entity.key), { state: entity.state, ...entity.attributes })
      : [],
  );
  const configs = entities.map((entity) => {
    const { platform, key, name, icon, device } = entity;
    return message(configTopic(prefix, platform, household, key), {
      unique_id: uniqueId(household, key),
      default_entity_id: ids[key]?.id,
      name,
      icon,
      ...ownConfig(household, entity),
      availability_topic: topics.status,
      device: {
        identifiers: identifiersOf(household, device.member),
        name: device.name,
        manufacturer: ORIGIN.name,
        model: t(device.member ? 'mqtt.models.member' : 'mqtt.models.household'),
      },
      origin: ORIGIN,
    });
  });
  return [...states, ...configs];
}

const Config = z.object({
  default_entity_id: z.string().regex(/^(sensor|button|event)\.[a-z0-9_]{1,240}$/),
  device: z.object({ identifiers: z.tuple([z.string()]) }),
});

function readConfig(payload: string): z.infer<typeof Config> | undefined {
  try {
    return Config.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

/** The entity ids in configs that were published before. Whatever else lies on their topics is passed over. */
export function readEntries({ household, prefix }: Place, configs: Message[]): Entries {
  const entries: Entries = {};
  for (const { topic, payload } of configs) {
    const config = readConfig(payload);
    const key = topic.split('/').at(-2) ?? '';
    if (!config || !/^[a-z][\w-]*$/.test(key)) continue;
    const id = config.default_entity_id;
    const device = Id.safeParse(config.device.identifiers[0].slice(uniqueId(household, '').length)).data;
    if (device && topic === configTopic(prefix, platformOf(id), household, key))
      entries[key] = { id, member: device === HOME_DEVICE ? null : device };
  }
  return entries;
}

function platformOf(entityId: string): string {
  return entityId.slice(0, entityId.indexOf('.'));
}

/** Configs come first, so that no entity sees its state emptied. */
export function removalMessages({ household, prefix }: Place, gone: Entries): Message[] {
  const entries = Object.entries(gone);
  const configs = entries.map(([key, { id }]) => configTopic(prefix, platformOf(id), household, key));
  const states = entries
    .filter(([, { id }]) => platformOf(id) === 'sensor')
    .map(([key]) => topicsOf(household).state(key));
  return [...configs, ...states].map((topic) => ({ topic, payload: '', retain: true }));
}

/**
 * Home Assistant ignores the removal of an entity that it has not discovered since it started, and would list it as
 * unavailable for good. These let it discover each once more, unavailable and nameless, so that a removal can follow.
 */
export function reminderMessages({ household, prefix }: Place, gone: Entries): Message[] {
  const nowhere = topicsOf(household).state('gone');
  const least: Record<string, object> = {
    sensor: { state_topic: nowhere },
    button: { command_topic: nowhere },
    event: { state_topic: nowhere, event_types: [] },
  };
  return Object.entries(gone).map(([key, { id, member }]) => ({
    topic: configTopic(prefix, platformOf(id), household, key),
    payload: JSON.stringify({
      unique_id: uniqueId(household, key),
      default_entity_id: id,
      availability_topic: nowhere,
      device: { identifiers: identifiersOf(household, member) },
      ...least[platformOf(id)],
    }),
    retain: false,
  }));
}
