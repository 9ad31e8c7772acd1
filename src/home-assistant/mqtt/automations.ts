// Three automations to start from. Users' names reach them only as data, never as part of a template.
import { keyOf } from './entity.ts';
import type { Entries } from './entity-ids.ts';
import type { Scene } from './scene.ts';
import { topicsOf } from './topics.ts';

/** A notification is Markdown, in which a backslash makes any ASCII punctuation plain. */
const AS_TEXT = "regex_replace('([!-/:-@[-`{-~])', '\\\\\\\\\\\\1')";

export interface Example {
  key: 'miss' | 'tag' | 'evening';
  automation: Record<string, unknown>;
}

export function exampleAutomations({ household, board, language: { t } }: Scene, ids: Entries): Example[] {
  const [events, dueToday] = [ids[keyOf('events', null)]?.id, ids[keyOf('due_today', null)]?.id];
  const [share] = board.chores.flatMap(({ shares }) => shares);
  const notify = (title: string, message: string): object => ({
    action: 'persistent_notification.create',
    data: { title, message },
  });
  const example = (key: Example['key'], parts: object): Example => ({
    key,
    automation: { alias: t(`mqtt.automations.${key}.alias`), description: t(`mqtt.automations.${key}.hint`), ...parts },
  });
  const claim = {
    command: 'claim',
    chore: share?.chore ?? t('mqtt.automations.tag.chore'),
    member: share?.member ?? t('mqtt.automations.tag.member'),
  };

  return [
    example('miss', {
      // Several chores are often missed at the same midnight, and the usual mode would drop all but the first.
      mode: 'queued',
      max: 1000,
      triggers: [
        { trigger: 'event.received', target: { entity_id: events }, options: { event_type: ['chore_missed'] } },
      ],
      actions: [notify(t('mqtt.automations.miss.title'), `{{ trigger.to_state.attributes.message | ${AS_TEXT} }}`)],
    }),
    example('tag', {
      triggers: [{ trigger: 'event', event_type: 'tag_scanned', event_data: { tag_id: 'YOUR_TAG_ID' } }],
      actions: [
        { action: 'mqtt.publish', data: { topic: topicsOf(household.id).command, payload: JSON.stringify(claim) } },
      ],
    }),
    example('evening', {
      triggers: [{ trigger: 'time', at: '19:00:00' }],
      conditions: [{ condition: 'numeric_state', entity_id: dueToday, above: 0 }],
      actions: [
        notify(
          t('mqtt.automations.evening.title'),
          `{{ state_attr('${dueToday}', 'chores') | join(', ') | ${AS_TEXT} }}`,
        ),
      ],
    }),
  ];
}
