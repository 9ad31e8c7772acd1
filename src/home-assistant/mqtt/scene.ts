import { currentMembers, memberName } from '../../engines/household/lookup.ts';
import type { Id } from '../../schema/basics.ts';
import type { BoardView } from '../../schema/views.ts';
import { boardView } from '../../views/board.ts';
import type { Reader } from '../../views/wording.ts';
import type { Device } from './entity.ts';
import type { Misses } from './misses.ts';

/** All that the entities are worked out from. */
export interface Scene extends Reader {
  board: BoardView;
  misses: Misses;
  /** Whether an admin allows approver commands. */
  approves: boolean;
  home: Device;
  members: (Device & { member: Id })[];
  nameOf(member: Id | null): string | null;
}

export function sceneOf(reader: Reader, misses: Misses, approves: boolean): Scene {
  const { household } = reader;
  return {
    ...reader,
    board: boardView(reader),
    misses,
    approves,
    home: { member: null, name: household.settings.name },
    members: currentMembers(household).map(({ id, name }) => ({ member: id, name })),
    nameOf: (member) => member && memberName(household, member),
  };
}

/** Stands for the claim or request of a button that has none to answer, so that it cannot land on one that comes meanwhile. */
export const NONE_WAITING = 'none';
