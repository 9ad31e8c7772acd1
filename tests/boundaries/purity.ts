import { type Check, importsOf, isUnder, nameOf, propertyTaken, type Spot, violation } from './source.ts';

export const PURE_FOLDERS = ['src/engines', 'src/schema'];
const PURE_LIBRARIES = [
  'dequal/lite',
  'chrono-node/en',
  'damerau-levenshtein',
  'klona/json',
  'rrule-temporal',
  'temporal-polyfill',
  'zod',
];

const OUTSIDE_WORLD = new Set([
  ...['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'performance', 'crypto'],
  ...['fetch', 'WebSocket', 'EventSource', 'XMLHttpRequest', 'console', 'process', 'Buffer', 'require', 'eval'],
  ...['globalThis', 'global', 'navigator', 'document', 'localStorage'],
]);
const IMPURE_MEMBERS: Record<string, string> = { Date: 'now', Temporal: 'Now', Math: 'random' };

/** `process` in `job.process` or `{ process: true }` is only a name. */
function isVariable({ node, around: [outer] }: Spot) {
  if (outer?.type === 'MemberExpression') return outer.computed || outer.object === node;
  return !(outer && 'key' in outer && 'computed' in outer && outer.key === node && !outer.computed);
}

function impurity(spot: Spot) {
  const { node, around } = spot;
  if (node.type === 'Identifier' && OUTSIDE_WORLD.has(node.name) && isVariable(spot)) return node.name;
  if (node.type === 'MetaProperty') return 'import.meta';
  if (node.type === 'NewExpression' && nameOf(node.callee) === 'Date' && node.arguments.length === 0) return 'Date()';
  if (node.type === 'CallExpression' && nameOf(node.callee) === 'Date') return 'Date()';

  const property = propertyTaken(spot);
  const declared = around[1]?.type === 'VariableDeclarator' ? around[1].init : undefined;
  const object = nameOf(node.type === 'MemberExpression' ? node.object : declared) ?? '';
  return property && IMPURE_MEMBERS[object] === property ? `${object}.${property}` : undefined;
}

export const checkPurity: Check = (source) => {
  if (!isUnder(source.path, ...PURE_FOLDERS)) return [];
  const imports = importsOf(source)
    .filter(({ target }) => !isUnder(target, ...PURE_FOLDERS) && !PURE_LIBRARIES.includes(target))
    .map(({ node, target }) => violation(source, node, `imports ${target}`));
  const uses = source.spots.flatMap((spot) => {
    const used = impurity(spot);
    return used ? [violation(source, spot.node, `uses ${used}`)] : [];
  });
  return [...imports, ...uses];
};
