import { createContext, use } from 'react';
import type { BoardView, ChoreView, HouseholdView, MemberView } from '../../../src/schema/views.ts';
import type { Api } from './client.ts';

/** What every signed-in screen reads. */
export interface Household {
  api: Api;
  board: BoardView;
  settings: HouseholdView;
  /** The server's time, moved on between boards, so that a phone with a wrong clock still words it right. */
  now: number;
  me: MemberView;
  isApprover: boolean;
  isAdmin: boolean;
  /** Those who have not left. */
  members: MemberView[];
  member(id: string): MemberView;
  chore(id: string): ChoreView | undefined;
  /**
   * Whether to show this member's points, streaks, rewards and goals. Without one, whether to show any: an approver
   * whose own are off still looks after those of plain members.
   */
  usesPoints(member?: string): boolean;
}

export const HouseholdContext = createContext<Household | null>(null);

export function useHousehold(): Household {
  const household = use(HouseholdContext);
  if (!household) throw new Error('useHousehold needs a HouseholdContext.');
  return household;
}

export function describeHousehold(api: Api, board: BoardView, myId: string, now: number): Household {
  const members = new Map(board.members.map((member) => [member.id, member]));
  const chores = new Map([...board.chores, ...board.archived_chores].map((chore) => [chore.id, chore]));
  // History can arrive a moment before the board that first lists a new member.
  const member = (id: string): MemberView => members.get(id) ?? { ...NOT_LISTED_YET, id };
  const me = member(myId);
  const present = board.members.filter(({ removed }) => !removed);
  const isApprover = me.role !== 'member';
  const looksAfter = isApprover && present.some(({ role, uses_points }) => role === 'member' && uses_points);
  const seesPoints = board.household.points && (me.uses_points || looksAfter);
  return {
    api,
    board,
    settings: board.household,
    now,
    me,
    isApprover,
    isAdmin: me.role === 'admin',
    members: present,
    member,
    chore: (id) => chores.get(id),
    usesPoints: (id) => seesPoints && (id === undefined || member(id).uses_points),
  };
}

const NOT_LISTED_YET: Omit<MemberView, 'id'> = {
  name: '',
  role: 'member',
  colour: 'slate',
  picture: null,
  uses_points: false,
  capacity: 1,
  points: 0,
  available: 0,
  earned: 0,
  multiplier: 1,
  saving_for: null,
  worth: null,
  completed: 0,
  missed: 0,
  paused: false,
  paused_until: null,
  away: null,
  away_next: null,
  bookings: [],
  pause_request: null,
  takeovers: 0,
  takeovers_left: 0,
  removed: false,
  erased: false,
};
