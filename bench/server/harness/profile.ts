import { readFileSync } from 'node:fs';
import type { Profiler, Runtime } from 'node:inspector';

const LINES = 30;
const NO_WORK = ['(root)', '(idle)'];

/** The rounds of a benchmark end to end, as one profile that Chrome's tools can open. */
export function joined(profiles: Profiler.Profile[]): Profiler.Profile {
  const nodes: Profiler.ProfileNode[] = [];
  const samples: number[][] = [];
  for (const profile of profiles) {
    const base = nodes.reduce((highest, { id }) => Math.max(highest, id), 0);
    const [root, ...rest] = profile.nodes.map((node) => ({
      ...node,
      id: node.id + base,
      children: node.children?.map((id) => id + base) ?? [],
    }));
    if (nodes[0]) nodes[0].children?.push(...(root?.children ?? []));
    else if (root) nodes.push(root);
    for (const node of rest) nodes.push(node);
    samples.push(profile.samples?.map((id) => (id + base === root?.id ? (nodes[0]?.id ?? id) : id + base)) ?? []);
  }
  const timeDeltas = profiles.flatMap((profile) => profile.timeDeltas ?? []);
  return { nodes, samples: samples.flat(), timeDeltas, startTime: 0, endTime: timeDeltas.reduce((a, b) => a + b, 0) };
}

const bundles = new Map<string, string[]>();

/** The bundler heads each source file's code with its name. The line is counted from there, without types and comments. */
function placeOf({ url, lineNumber }: Runtime.CallFrame): string {
  if (!url.startsWith('file:') || !url.endsWith('.js') || url.includes('libsql'))
    return url.split('/').slice(-2).join('/');
  const lines = bundles.get(url) ?? readFileSync(new URL(url), 'utf8').split('\n');
  bundles.set(url, lines);
  for (let line = lineNumber; line >= 0; line -= 1) {
    const source = /^\/\/ (?:\S*node_modules\/)?(\S+\.[cm]?[jt]s)$/.exec(lines[line] ?? '')?.[1];
    if (source) return `${source}+${lineNumber - line}`;
  }
  return url.split('/').at(-1) ?? '';
}

/** Shares of the samples in which the server was busy. */
export function hottest({ nodes, samples = [] }: Profiler.Profile): string[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = new Map<number, number>();
  for (const id of samples) hits.set(id, (hits.get(id) ?? 0) + 1);
  const [self, total] = [new Map<string, number>(), new Map<string, number>()];
  const callers = new Set<string>();

  function visit(node: Profiler.ProfileNode | undefined): number {
    if (!node) return 0;
    const name = `${node.callFrame.functionName || '(anonymous)'} ${placeOf(node.callFrame)}`.trim();
    const own = NO_WORK.includes(name) ? 0 : (hits.get(node.id) ?? 0);
    const isRecursion = callers.has(name);
    callers.add(name);
    const all = (node.children ?? []).reduce((sum, id) => sum + visit(byId.get(id)), own);
    self.set(name, (self.get(name) ?? 0) + own);
    if (!isRecursion) {
      callers.delete(name);
      if (!NO_WORK.includes(name)) total.set(name, (total.get(name) ?? 0) + all);
    }
    return all;
  }

  const busy = visit(nodes[0]);
  const top = (times: Map<string, number>, count: number): string[] =>
    [...times]
      .sort(([, a], [, b]) => b - a)
      .slice(0, count)
      .map(([name, time]) => `${((100 * time) / busy).toFixed(1).padStart(7)}% ${name}`);
  return ['Self time:', ...top(self, LINES), 'Total time:', ...top(total, 2 * LINES)];
}
