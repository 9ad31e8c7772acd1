// What an admin sees of the broker.

import { stringify } from 'yaml';
import { languageIn } from '../../locales/translate.ts';
import type { MqttExamples, MqttSettings, MqttView } from '../../schema/home/mqtt.ts';
import type { ConnectionRecord } from '../../store/connections.ts';
import { type Reader, timestamp } from '../../views/wording.ts';
import { exampleAutomations } from './automations.ts';
import { dashboard } from './dashboard.ts';
import { wantedEntities } from './entities.ts';
import { register } from './entity-ids.ts';
import { NO_MISSES } from './misses.ts';
import { sceneOf } from './scene.ts';
import { approverOf, FIRST_NOTES, type MqttNotes } from './settings.ts';
import { topicsOf } from './topics.ts';

type Stored = ConnectionRecord<MqttSettings, MqttNotes> | undefined;

function statusOf(stored: Stored): MqttView['health']['status'] {
  if (!stored) return 'not_set_up';
  if (stored.settings.leaving) return 'leaving';
  const health = stored.notes?.health;
  if (!health) return 'connecting';
  return health.trouble ? 'failing' : 'connected';
}

export function mqttView({ household, language }: Reader, stored: Stored, supervised: boolean): MqttView {
  const { health, register: known } = stored?.notes ?? FIRST_NOTES;
  const { command, answer } = topicsOf(household.id);
  const code = health?.trouble;
  return {
    supervised,
    settings: stored
      ? {
          url: stored.settings.url,
          username: stored.settings.username,
          has_password: stored.settings.password !== '',
          discovery_prefix: stored.settings.discovery_prefix,
          approves_as: approverOf(household, stored.settings),
        }
      : null,
    health: {
      status: statusOf(stored),
      since: health && timestamp(health.since),
      trouble: code ? { code, sentence: language.t(`mqtt.troubles.${code}`) } : null,
      published: Object.keys(known.shown).length,
    },
    topics: { command, answer },
  };
}

/** Home Assistant reads YAML 1.1, in which a chore called No or 1:30 is not text unless it is quoted. */
function toYaml(value: object): string {
  return stringify(value, {
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    lineWidth: 0,
    aliasDuplicateObjects: false,
  });
}

export function examplesView(reader: Reader, stored: Stored): MqttExamples {
  const { household, language } = reader;
  // What is pasted into Home Assistant is for the whole household.
  const shared = { ...reader, language: languageIn(household) };
  const scene = sceneOf(shared, NO_MISSES, stored !== undefined && approverOf(household, stored.settings) !== null);
  const { shown } = register(household.id, (stored?.notes ?? FIRST_NOTES).register, wantedEntities(scene));
  return {
    dashboard: toYaml(dashboard(scene, shown)),
    automations: exampleAutomations(scene, shown).map(({ key, automation }) => ({
      key,
      title: language.t(`mqtt.automations.${key}.alias`),
      hint: language.t(`mqtt.automations.${key}.hint`),
      yaml: toYaml(automation),
    })),
  };
}
