import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  visit,
  type YAMLMap,
} from 'yaml';
import { excerpt, type Failure, fail } from '../problems.ts';
import { isFields } from '../values.ts';
import { FILE_LIMITS } from './document.ts';

/** Keys that hold names or free text, where `007` and `True` mean what was typed. */
const TEXT_KEYS = new Set([
  ...['name', 'description', 'picture', 'note', 'text'],
  ...['assignees', 'chore', 'member', 'by', 'from', 'for', 'turn', 'claimed_by', 'taken_by'],
]);
const MERGE_KEY = '<<';

type Read = { ok: true; value: unknown } | Failure;

/** The plain value of a document. Aliases are written out, each value at a cost to `budget`. */
export function valueOfTree(tree: Document, budget: { values: number }, lineAt: (offset: number) => number): Read {
  const targets = aliasTargets(tree);
  const lineOf = (node: unknown): number => lineAt(startOf(node) ?? 0);

  function read(node: unknown, asText: boolean, depth: number): Read {
    budget.values -= 1;
    if (budget.values < 0 || depth > 2 * FILE_LIMITS.depth) return fail('files.problems.alias_bomb', {}, lineOf(node));
    if (isAlias(node)) {
      const target = targets.get(node);
      if (target) return read(target, asText, depth + 1);
      return fail('files.problems.unknown_alias', { name: excerpt(node.source) }, lineOf(node));
    }
    if (isMap(node)) return readMap(node, depth + 1);
    if (isSeq(node)) return readList(node.items, asText, depth + 1);
    if (!isScalar(node) || node.value === null) return { ok: true, value: null };
    return { ok: true, value: asText ? node.source : node.value };
  }

  function readList(items: unknown[], asText: boolean, depth: number): Read {
    const value: unknown[] = [];
    for (const item of items) {
      const entry = read(item, asText, depth);
      if (!entry.ok) return entry;
      value.push(entry.value);
    }
    return { ok: true, value };
  }

  function readMap(map: YAMLMap, depth: number): Read {
    const entries = new Map<string, unknown>();
    for (const pair of map.items) {
      const key = keyOf(isAlias(pair.key) ? targets.get(pair.key) : pair.key);
      if (key === undefined) return fail('files.problems.bad_key', {}, lineOf(pair.key ?? map));
      if (entries.has(key)) return fail('files.problems.duplicate_key', { name: excerpt(key) }, lineOf(pair.key));
      const entry = read(pair.value, TEXT_KEYS.has(key), depth);
      if (!entry.ok) return entry;
      entries.set(key, entry.value);
    }
    return { ok: true, value: Object.fromEntries(merged(entries)) };
  }

  return read(tree.contents, false, 0);
}

/** `<<: *defaults` is from YAML 1.1, but is how people share settings between chores. */
function merged(entries: Map<string, unknown>): Map<string, unknown> {
  const sources = [entries.get(MERGE_KEY)].flat();
  if (!sources.every(isFields)) return entries;
  entries.delete(MERGE_KEY);
  for (const [key, value] of sources.flatMap((source) => Object.entries(source))) {
    if (!entries.has(key)) entries.set(key, value);
  }
  return entries;
}

function aliasTargets(tree: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(tree, {
    Node(_key: unknown, node: Node): void {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

function keyOf(node: unknown): string | undefined {
  return isScalar(node) ? node.source : undefined;
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

/** Where the key at this path starts or, if there is none, its nearest ancestor. */
export function offsetOf(tree: Document, path: PropertyKey[]): number {
  let node: unknown = tree.contents;
  let offset = startOf(node) ?? 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => keyOf(item.key) === String(key)) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    offset = startOf(pair ? pair.key : node) ?? offset;
  }
  return offset;
}
