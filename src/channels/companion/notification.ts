// What Home Assistant's companion app is sent, and what comes back from a tap.
import { randomBytes } from 'node:crypto';
import type { Id } from '../../schema/basics.ts';
import { clip, type Outgoing } from '../outgoing.ts';

/** Android's limit. */
const MOST_ACTIONS = 3;
const LONGEST_TEXT = 900;
/** In capitals, since older apps give an action back that way. */
const ACTION = /^PITCHIN_([0-9A-F]{32})_(\d)$/;

export interface Notification {
  message: string;
  title?: string;
  data: object;
}

interface Envelope {
  id: Id;
  /** Without it there are no actions. */
  secret: string | undefined;
  urgent: boolean;
  /** What a tap on the notification itself opens. */
  url: string | undefined;
}

/** Every automation and admin of the home can see an action or fire one, so it says nothing and cannot be guessed. */
export function newActionSecret(): string {
  return randomBytes(16).toString('hex').toUpperCase();
}

/** Undefined for the actions of the home's other notifications. */
export function readAction(action: string): { secret: string; index: number } | undefined {
  const [, secret, index] = ACTION.exec(action) ?? [];
  return secret ? { secret, index: Number(index) } : undefined;
}

/** Android reads HTML, and iOS would show its escapes. One bare word could be a command to the app. */
function asText(text: string): string {
  const inert = text.replace(/<(?=[a-z/!?])/gi, '＜').replace(/&(?=#?\w+;)/g, '＆');
  return clip(inert, LONGEST_TEXT).replace(/^\w+$/, '$&.');
}

function tagOf(id: Id): string {
  return `pitchin-${id}`;
}

export function notificationOf(
  { title, text, buttons }: Outgoing,
  { id, secret, urgent, url }: Envelope,
): Notification {
  const actions = buttons.slice(0, MOST_ACTIONS).map(({ id: button, label }, index) => ({
    action: `PITCHIN_${secret}_${index}`,
    title: label,
    // An approver's yes is not to be had from a locked phone.
    authenticationRequired: !button.startsWith('claim:'),
  }));
  return {
    message: asText(text),
    title: title ? asText(title) : undefined,
    data: {
      tag: tagOf(id),
      group: 'pitchin',
      ...(secret && actions.length > 0 && { actions }),
      ...(url && { url, clickAction: url }),
      // Otherwise Android holds it back while the phone dozes.
      ...(urgent && { ttl: 0, priority: 'high' }),
    },
  };
}

export function clearingOf(id: Id): Notification {
  return { message: 'clear_notification', data: { tag: tagOf(id) } };
}
