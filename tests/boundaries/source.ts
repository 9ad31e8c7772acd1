import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { type Node, parseSync, visitorKeys } from 'oxc-parser';

/** A node, and the nodes around it, innermost first. */
export interface Spot {
  node: Node;
  around: Node[];
}

export interface Source {
  path: string;
  text: string;
  spots: Spot[];
}

export type Check = (source: Source) => string[];

export function parseSource(path: string, text: string): Source {
  const { program, errors } = parseSync(path, text, { preserveParens: false });
  if (errors.length > 0) throw new Error(`${path} does not parse: ${errors[0]?.message}`);
  const spots: Spot[] = [];
  const visit = (node: Node, around: Node[]) => {
    spots.push({ node, around });
    const children = (visitorKeys[node.type] ?? []).flatMap((key) => Reflect.get(node, key) as Node | Node[] | null);
    for (const child of children) if (child) visit(child, [node, ...around]);
  };
  visit(program, []);
  return { path, text, spots };
}

export function filesIn(...folders: string[]) {
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.\w+$/.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
}

export function sourcesIn(...folders: string[]) {
  return filesIn(...folders)
    .filter((path) => /\.[cm]?[jt]sx?$/.test(path))
    .map((path) => parseSource(path, readFileSync(path, 'utf8')));
}

export function isUnder(path: string, ...folders: string[]) {
  return folders.some((folder) => path.startsWith(`${folder}/`));
}

export function violation({ path, text }: Source, node: Node, what: string) {
  return `${path}:${text.slice(0, node.start).split('\n').length} ${what}`;
}

/** What a key, a property or a variable is called, however it is spelt. */
export function nameOf(node: Node | null | undefined) {
  if (node?.type === 'Identifier' || node?.type === 'JSXIdentifier') return node.name;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** The property that a node takes from an object, by a dot, in brackets or by destructuring. */
export function propertyTaken({ node, around }: Spot) {
  if (node.type === 'MemberExpression') {
    return node.computed && node.property.type !== 'Literal' ? undefined : nameOf(node.property);
  }
  return node.type === 'Property' && around[0]?.type === 'ObjectPattern' ? nameOf(node.key) : undefined;
}

/** Every import, re-export and dynamic import. A relative target becomes a path from the root of the project. */
export function importsOf({ path, spots }: Source) {
  return spots.flatMap(({ node }) => {
    if (!('source' in node) || !node.source) return [];
    const name = node.source.type === 'Literal' ? String(node.source.value) : '(computed)';
    return [{ node, target: name.startsWith('.') ? posix.join(posix.dirname(path), name) : name }];
  });
}
