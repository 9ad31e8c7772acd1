// Automations are written against these, so they never change. They hold ids, and no names.
import type { Id } from '../../schema/basics.ts';

export interface Topics {
  status: string;
  command: string;
  answer: string;
  state(key: string): string;
  event(key: string): string;
  press(key: string): string;
}

export function topicsOf(household: Id): Topics {
  const base = `pitchin/${household}`;
  return {
    status: `${base}/status`,
    command: `${base}/command`,
    answer: `${base}/answer`,
    state: (key) => `${base}/state/${key}`,
    event: (key) => `${base}/event/${key}`,
    press: (key) => `${base}/press/${key}`,
  };
}

/** Where Home Assistant says that it has come or gone. */
export function birthTopic(prefix: string): string {
  return `${prefix}/status`;
}

export function configTopic(prefix: string, platform: string, household: Id, key: string): string {
  return `${prefix}/${platform}/pitchin_${household}/${key}/config`;
}

export function uniqueId(household: Id, key: string): string {
  return `pitchin_${household}_${key}`;
}
