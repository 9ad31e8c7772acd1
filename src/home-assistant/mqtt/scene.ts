import { picksByLoad } from '../../engines/fair-shares/load.ts';
import { currentMembers, memberName } from '../../engines/household/lookup.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Chore, Household } from '../../schema/records.ts';
import type { BoardView, ChoreView } from '../../schema/views.ts';
import { boardView, choreView } from '../../views/board.ts';
import type { Reader } from '../../views/wording.ts';
import type { Device, Entity } from './entity.ts';
import type { Misses } from './misses.ts';

/** What has been worked out for each chore. A chore's record keeps its identity until it changes. */
interface Known {
  views: WeakMap<Chore, ChoreView>;
  entities: WeakMap<ChoreView, Entity[]>;
}

/** All that the entities are worked out from. */
export interface Scene extends Reader {
  board: BoardView;
  misses: Misses;
  /** Whether an admin allows approver commands. */
  approves: boolean;
  home: Device;
  members: (Device & { member: Id })[];
  known: Known;
  nameOf(member: Id | null): string | null;
}

/** Whether time alone has changed nothing of a scene by `now`. */
export function lastsUntil(scene: Scene, now: Instant): boolean {
  return scene.now <= now && now < Date.parse(scene.board.changes_at);
}

/** What an approval changes of a member, none of which a chore's entities show. */
const WITHOUT_TALLIES = { points: 0, earned: 0, completed: 0, workload: null };

function castOf({ members }: Household): string {
  return JSON.stringify(members.map((member) => ({ ...member, ...WITHOUT_TALLIES })));
}

/** Most commits change one chore, so the work on the others is taken over from the scene `before`. */
export function sceneOf(reader: Reader, misses: Misses, approves: boolean, before?: Scene): Scene {
  const { household, now } = reader;
  const isAlike =
    before?.misses === misses &&
    before.approves === approves &&
    before.household.settings === household.settings &&
    lastsUntil(before, now) &&
    castOf(before.household) === castOf(household);
  const known: Known = isAlike ? before.known : { views: new WeakMap(), entities: new WeakMap() };
  const viewOf = (_: Reader, chore: Chore): ChoreView => {
    const view = known.views.get(chore) ?? choreView(reader, chore);
    // Who is next by load depends on every other chore.
    if (!picksByLoad(chore)) known.views.set(chore, view);
    return view;
  };
  return {
    ...reader,
    board: boardView(reader, viewOf),
    misses,
    approves,
    home: { member: null, name: household.settings.name },
    members: currentMembers(household).map(({ id, name }) => ({ member: id, name })),
    known,
    nameOf: (member) => member && memberName(household, member),
  };
}

/** Stands for the claim or request of a button that has none to answer, so that it cannot land on one that comes meanwhile. */
export const NONE_WAITING = 'none';
