import { currentMembers, memberName } from '../../engines/household/lookup.ts';
import type { Id } from '../../schema/basics.ts';
import type { BoardView, ChoreView } from '../../schema/views.ts';
import { KeptBoard } from '../../views/kept-board.ts';
import type { Reader } from '../../views/wording.ts';
import type { Device, Entity } from './entity.ts';
import type { Misses } from './misses.ts';

/** All that the entities are worked out from. */
export interface Scene extends Reader {
  board: BoardView;
  misses: Misses;
  /** Whether an admin allows approver commands. */
  approves: boolean;
  home: Device;
  members: (Device & { member: Id })[];
  kept: KeptBoard;
  /** What has been worked out for each chore's view. */
  entities: WeakMap<ChoreView, Entity[]>;
  nameOf(member: Id | null): string | null;
}

/** Most commits change one chore, so the work on the others is taken over from the scene `before`. */
export function sceneOf(reader: Reader, misses: Misses, approves: boolean, before?: Scene): Scene {
  const { household } = reader;
  const kept = new KeptBoard(reader, before?.kept);
  const isAlike = before?.misses === misses && before.approves === approves;
  return {
    ...reader,
    board: kept.board,
    misses,
    approves,
    home: { member: null, name: household.settings.name },
    members: currentMembers(household).map(({ id, name }) => ({ member: id, name })),
    kept,
    entities: isAlike ? before.entities : new WeakMap(),
    nameOf: (member) => member && memberName(household, member),
  };
}

/** Stands for the claim or request of a button that has none to answer, so that it cannot land on one that comes meanwhile. */
export const NONE_WAITING = 'none';
