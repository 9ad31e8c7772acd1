import type { SessionView } from '../../../src/schema/accounts.ts';
import type { WallView } from '../../../src/schema/wall.ts';

const WALL = 'wall';

export function memberAsOwner({ household, member }: SessionView): string {
  return `${household} ${member}`;
}

export function wallAsOwner({ household }: WallView): string {
  return `${household} ${WALL}`;
}

export function isWall(owner: string): boolean {
  return owner.endsWith(` ${WALL}`);
}
