// Every screen of the app, for tests that must see them all. `crawl` finds the sheets that open from each.
import { readFileSync } from 'node:fs';
import type { BoardView } from '../../../src/schema/views.ts';

/** Read from the app, so that a new screen is visited without anyone having to remember it. */
export const ROUTES = [...readFileSync('web/src/shell/SignedIn.tsx', 'utf8').matchAll(/<Route\s+path="([^"]+)"/g)].map(
  ([, path = '']) => path.replace(/\/[^/]+\?/g, '') || '/',
);

/** What an admin can open, with the views of one route that differ most. */
export function screensOf({ members, chores, today }: BoardView): string[] {
  const [member = '', chore = ''] = [members[1]?.id, chores[0]?.id];
  return [
    ...ROUTES.map((path) => path.replace(':member', member).replace(':chore', chore)),
    `/rewards/${member}`,
    `/goals/${member}`,
    `/statistics/${member}/-/all`,
    `/statistics/-/${chore}/week`,
    `/statistics/week/${today}`,
  ];
}

/** What a browser that is not signed in can open, given the secrets of a set-up link and of an invitation. */
export function doorsteps(links: { setUp: string; invitation: string }): string[] {
  return ['/', '/wall', '/link/expired', `/link/${links.invitation}`, `/link/${links.setUp}`];
}
