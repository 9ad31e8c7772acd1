// What an approver does to a balance: points given or taken, bonuses, penalties and pocket money.
import type { Id } from '../../../schema/basics.ts';
import type { Deed } from '../../../schema/conversation.ts';
import { currentMembers } from '../../household/lookup.ts';
import { usesPoints } from '../../points/players.ts';
import { availableTo } from '../../points/shop.ts';
import { sumOf } from './amounts.ts';
import {
  doing,
  isApprover,
  NOT_APPROVER,
  noting,
  type Option,
  oneOf,
  onlyIfConfirmed,
  type Plan,
  type Scene,
  together,
} from './plan.ts';
import type { Request } from './request.ts';

function earners({ household }: Scene): Id[] {
  return currentMembers(household).flatMap(({ id, role }) =>
    role === 'member' && usesPoints(household, id) ? id : [],
  );
}

/** An approver's plan for each member that was named. */
export function forEachMember(scene: Scene, request: Request, plan: (member: Id) => Plan): Plan {
  if (!isApprover(scene)) return NOT_APPROVER;
  const members = request.is('all') ? earners(scene) : request.members;
  if (members.length === 0 || (request.is('theirs') && members.length > 1)) return noting({ note: 'name_member' });
  return together(members.map(plan));
}

function attempting(deed: Deed, sure: boolean): Plan {
  return sure ? doing(deed) : onlyIfConfirmed(doing(deed));
}

export function planAdjust(scene: Scene, request: Request): Plan {
  const sum = sumOf(scene, request);
  const takes = request.is('minus') || request.figure?.sign === 'minus';
  // "Give Ana and Ben 4 points" may be two each.
  const isOwn = request.members.length === 1 || request.is('each');
  return forEachMember(scene, request, (member) => {
    if (!sum || sum.points === 0) return noting({ note: 'bad_amount' });
    const args = { member, points: takes ? -sum.points : sum.points, note: request.reason };
    return attempting([{ type: 'adjust', args }], sum.sure && isOwn);
  });
}

export function planApply(scene: Scene, request: Request): Plan {
  const presets = scene.household.shop.presets.filter(
    ({ kind }) => !request.is(kind === 'bonus' ? 'penalty' : 'bonus'),
  );
  return forEachMember(scene, request, (member) => {
    const options = presets.flatMap(({ id, kind }): Option[] => {
      const share = request.presets ? request.presets.find((fit) => fit.id === id)?.share : 0;
      if (share === undefined) return [];
      const sure = share === 1 || (share > 0 && request.is(kind));
      return [{ deed: [{ type: 'apply', args: { member, preset: id } }], rank: Math.floor(share), sure }];
    });
    return oneOf(options, noting({ note: 'no_presets' }));
  });
}

export function planPayOut(scene: Scene, request: Request): Plan {
  const { household } = scene;
  return forEachMember(scene, request, (member) => {
    // The amount is fixed now, so that a yes pays what the question said.
    const all = { points: availableTo(household, member), sure: true };
    const sum = request.figure ? sumOf(scene, request, true) : all;
    if (!sum || request.figure?.sign || (request.figure && sum.points === 0)) return noting({ note: 'bad_amount' });
    if (sum.points <= 0) return noting({ note: 'nothing_to_pay', member });
    return attempting([{ type: 'pay_out', args: { member, points: sum.points } }], sum.sure);
  });
}
