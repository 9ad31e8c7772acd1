import { choreEntities } from './chore-entities.ts';
import { countEntities } from './count-entities.ts';
import { type Device, type Entity, type EventEntity, keyOf, named } from './entity.ts';
import { eventTypes } from './events.ts';
import { pointEntities } from './point-entities.ts';
import type { Scene } from './scene.ts';
import { topicsOf } from './topics.ts';

/** All that Home Assistant should show of a household at one moment. */
export function wantedEntities(scene: Scene): Entity[] {
  const { household, home, members, language } = scene;
  const topics = topicsOf(household.id);
  const events = (device: Device): EventEntity => ({
    platform: 'event',
    key: keyOf('events', device.member),
    device,
    ...named(language, 'mqtt.names.events'),
    icon: 'mdi:bell-outline',
    topic: topics.event(keyOf('events', device.member)),
    types: eventTypes(household, device.member),
  });
  const answers: EventEntity = {
    platform: 'event',
    key: keyOf('answers', null),
    device: home,
    ...named(language, 'mqtt.names.answers'),
    icon: 'mdi:reply-outline',
    topic: topics.answer,
    types: ['accepted', 'refused'],
  };
  // The fixed ones come first, so that a chore called "Overdue" does not take their entity id.
  return [
    answers,
    ...[home, ...members].flatMap((device) => [events(device), ...countEntities(scene, device)]),
    ...pointEntities(scene),
    ...choreEntities(scene),
  ];
}
