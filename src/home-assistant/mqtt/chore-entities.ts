import { claimRefusal } from '../../engines/chores/claims.ts';
import { contextOf } from '../../engines/chores/draft.ts';
import { placeOf } from '../../engines/chores/words.ts';
import { usesPoints } from '../../engines/points/players.ts';
import type { Id } from '../../schema/basics.ts';
import type { Chore } from '../../schema/records.ts';
import { ChoreState, type ChoreView, ShareState, type ShareView } from '../../schema/views.ts';
import { sayRefusal } from '../../views/wording.ts';
import { about, type Button, type Device, type Entity, keyOf, named, type Sensor } from './entity.ts';
import { NONE_WAITING, type Scene } from './scene.ts';

export function choreEntities(scene: Scene): Entity[] {
  const records = new Map(scene.household.chores.map((chore) => [chore.id, chore]));
  const devices = new Map(scene.members.map((device) => [device.member, device]));
  const entitiesOf = (chore: ChoreView): Entity[] => [
    choreSensor(scene, chore),
    ...chore.shares.flatMap((share) => {
      const [device, record] = [devices.get(share.member), records.get(chore.id)];
      if (!device || !record) return [];
      return [shareSensor(scene, device, record, chore, share), ...shareButtons(scene, device, chore, share)];
    }),
  ];
  return scene.board.chores.flatMap((chore) => {
    const entities = scene.entities.get(chore) ?? entitiesOf(chore);
    scene.entities.set(chore, entities);
    return entities;
  });
}

function choreSensor({ home, nameOf, language: { t } }: Scene, chore: ChoreView): Sensor {
  const open = chore.shares.filter((share) => share.open);
  const dues = (open.length > 0 ? open : chore.shares).flatMap(({ due_at }) => due_at ?? []);
  const names = (members: Id[]): string[] => members.flatMap((member) => nameOf(member) ?? []);
  return {
    platform: 'sensor',
    key: keyOf('chore', null, chore.id),
    device: home,
    name: chore.name,
    icon: 'mdi:clipboard-check-outline',
    options: ChoreState.options,
    state: chore.state,
    attributes: {
      ...about('chore', home),
      chore: chore.name,
      chore_id: chore.id,
      status: t('mqtt.status', {
        state: chore.state === 'pending' && open.length === 0 ? 'not_owed' : chore.state,
        who: '',
      }),
      due: dues.sort()[0] ?? null,
      assignees: names(chore.assignees),
      open_for: names(open.map(({ member, taken_by }) => taken_by ?? member)),
      turn: nameOf(chore.turn),
      next_turn: nameOf(chore.next_turn),
      waiting: chore.waiting,
    },
  };
}

function whyNot(scene: Scene, chore: Chore, member: Id): string | null {
  const place = placeOf(chore, member);
  const refusal = place && claimRefusal({ chore, context: contextOf(scene.household, scene.now) }, place);
  return refusal ? sayRefusal(scene.language, refusal, scene) : null;
}

const SHUT = ['not_in_claim_window', 'too_late'];

/** The state in everyday words, since Home Assistant shows a discovered sensor's state as it is spelt. */
function statusOf({ language: { t }, nameOf }: Scene, chore: ChoreView, share: ShareView): string {
  const say = (state: string, who: Id | null): string => t('mqtt.status', { state, who: nameOf(who) ?? '' });
  if (share.open && share.taken_by) return say('taken_over', share.taken_by);
  if (share.state === 'pending' && share.claim_error === 'not_your_turn') return say('not_your_turn', chore.turn);
  // A tap on the dashboard would do nothing, and could not say why.
  if (share.open && share.claim_error && SHUT.includes(share.claim_error)) return say(share.claim_error, null);
  return say(share.state === 'pending' && !share.open ? 'not_owed' : share.state, share.claimed_by);
}

function shareSensor(scene: Scene, device: Device, record: Chore, chore: ChoreView, share: ShareView): Sensor {
  const { nameOf, misses } = scene;
  const { member, streak, missed_streak, missed_longest_streak } = share;
  const claimer = share.claimed_by ?? record.claims.find(({ id }) => id === share.claim)?.member ?? null;
  return {
    platform: 'sensor',
    key: keyOf('share', member, chore.id),
    device,
    name: chore.name,
    icon: 'mdi:checkbox-marked-circle-outline',
    options: ShareState.options,
    state: share.state,
    attributes: {
      ...about('share', device),
      chore: chore.name,
      chore_id: chore.id,
      status: statusOf(scene, chore, share),
      round: share.round,
      due: share.due_at,
      open: share.open,
      today: share.today,
      can_claim: share.can_claim,
      claim_error: share.claim_error,
      why_not: share.can_claim ? null : whyNot(scene, record, member),
      taker_can_claim: share.taker_can_claim,
      can_approve: share.can_approve,
      claimed_by: nameOf(claimer),
      taken_by: nameOf(share.taken_by),
      turn: nameOf(chore.turn),
      last_completed: share.last_completed,
      last_missed: share.last_missed,
      missed_today: misses('day', chore.id, member),
      missed_week: misses('week', chore.id, member),
      missed_month: misses('month', chore.id, member),
      missed_year: misses('year', chore.id, member),
      missed_total: share.missed,
      ...(usesPoints(scene.household, member) && {
        points: chore.points,
        streak,
        missed_streak,
        missed_longest_streak,
      }),
    },
  };
}

/** Each names its round or its claim, so that a press which comes late cannot land on the next. */
function shareButtons(scene: Scene, device: Device, chore: ChoreView, share: ShareView): Button[] {
  const { member, round, taken_by } = share;
  const button = (type: 'claim' | 'approve' | 'disapprove', icon: string, args: object): Button => ({
    platform: 'button',
    key: keyOf(type, member, chore.id),
    device,
    ...named(scene.language, `mqtt.names.${type}`, { name: chore.name }),
    icon,
    command: { type, args: { chore: chore.id, ...args } },
  });
  const claim = button('claim', 'mdi:check', { member: taken_by ?? member, for: member, round });
  const waiting = scene.board.claims.find((other) => other.chore === chore.id && other.owner === member);
  const isChecked = scene.household.settings.approvals && !chore.auto_approve;
  if (!scene.approves || !(isChecked || waiting)) return [claim];

  const answered = { member: waiting?.member ?? member, claim: waiting?.id ?? NONE_WAITING };
  return [claim, button('approve', 'mdi:thumb-up-outline', answered), button('disapprove', 'mdi:undo', answered)];
}
