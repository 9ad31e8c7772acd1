import type { Node } from 'oxc-parser';
import { type Check, importsOf, nameOf, propertyTaken, type Spot, violation } from './source.ts';

const HOME = 'src/home-assistant';
const LINK = `${HOME}/link.ts`;
const DEVICES = `${HOME}/devices.ts`;

/** Who may import each thing that leads to a device. */
const WAYS_IN: Record<string, string> = {
  'home-assistant-js-websocket': LINK,
  ws: `${HOME}/socket.ts`,
  [`${HOME}/socket.ts`]: LINK,
  [DEVICES]: `${HOME}/listen.ts`,
};
/** The services that are no device, and must be written out where they are called. */
const HARMLESS: Record<string, Record<string, string>> = {
  [`${HOME}/calendars.ts`]: { domain: 'calendar', service: 'get_events' },
  [`${HOME}/phones.ts`]: { domain: 'notify' },
};
/** Home Assistant's commands and addresses that act on a home. */
const ACTS = /^(call_service|execute_script|fire_event|conversation\/process)$|\/api\/(services|events|webhook)\b/;

function textOf(node: Node) {
  if (node.type === 'TemplateElement') return node.value.raw;
  return node.type === 'Literal' ? String(node.value) : '';
}

function isHarmless(path: string, { node, around: [user] }: Spot) {
  const call = user?.type === 'CallExpression' && user.callee === node ? user.arguments[0] : undefined;
  if (!HARMLESS[path] || call?.type !== 'ObjectExpression') return false;
  const written = new Map<unknown, string>();
  for (const property of call.properties) {
    if (property.type !== 'Property' || property.computed) return false;
    written.set(nameOf(property.key), textOf(property.value));
  }
  return Object.entries(HARMLESS[path]).every(([key, value]) => written.get(key) === value);
}

export const checkDevices: Check = (source) => {
  const { path, spots } = source;
  const found: string[] = [];
  for (const { node, target } of importsOf(source)) {
    const only = WAYS_IN[target.startsWith('src/') ? target : (target.split('/')[0] ?? '')];
    const isType = node.type === 'ImportDeclaration' && node.importKind === 'type';
    if (only && path !== only && !isType) found.push(violation(source, node, `imports ${target}`));
  }
  for (const spot of spots) {
    const text = textOf(spot.node);
    if (ACTS.test(text) && !(path === LINK && text === 'call_service'))
      found.push(violation(source, spot.node, `says ${text}`));
    if (propertyTaken(spot) === 'callService' && path !== DEVICES && !isHarmless(path, spot))
      found.push(violation(source, spot.node, 'calls a service'));
  }
  return found;
};
