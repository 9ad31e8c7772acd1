// Whether the server answered last time. `navigator.onLine` cannot tell: a phone can be online and away from home.
const listeners = new Set<() => void>();
let reachable = true;

export function isReachable(): boolean {
  return reachable;
}

export function noteReachable(answered: boolean): void {
  if (answered === reachable) return;
  reachable = answered;
  for (const listener of listeners) listener();
}

export function watchReachable(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
