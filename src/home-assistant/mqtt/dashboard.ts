// A dashboard of Home Assistant's own cards. Names stand only where it shows them as plain text: there is no Markdown
// card, and so no template.
import { isMulti } from '../../engines/chores/schedule.ts';
import type { Id } from '../../schema/basics.ts';
import { type Kind, keyOf } from './entity.ts';
import type { Entries } from './entity-ids.ts';
import type { Scene } from './scene.ts';

type Card = Record<string, unknown>;
type EntityId = string | undefined;

/** The entity id of one device's entity, if it has that one. */
type Find = (kind: Kind, about?: Id) => EntityId;

const ROW = { state_content: 'status', grid_options: { columns: 'full' } };

/** A tile has one colour, so a share has a tile for each look, of which one is visible. */
const SHARE_LOOKS = [
  { state: ['pending', 'due'], color: 'blue', icon: 'mdi:checkbox-blank-circle-outline', claims: true },
  { state: 'overdue', color: 'orange', icon: 'mdi:clock-alert-outline', claims: true },
  { state: 'claimed', color: 'grey', icon: 'mdi:timer-sand', claims: false },
  { state: 'approved', color: 'green', icon: 'mdi:check-circle-outline', claims: false },
];

function tile(entity: EntityId, name: string, more: Card = {}): Card[] {
  return entity ? [{ type: 'tile', entity, name, ...more }] : [];
}

function presses(button: EntityId, confirmation?: Card): Card {
  const tap = { action: 'perform-action', perform_action: 'button.press', target: { entity_id: button }, confirmation };
  return { tap_action: tap, icon_tap_action: tap };
}

function when(entity: EntityId, ...conditions: Card[]): Card {
  return { visibility: conditions.map((condition) => ({ condition: 'state', entity, ...condition })) };
}

function section(heading: string, icon: string, cards: Card[]): Card[] {
  return cards.length > 0 ? [{ type: 'grid', cards: [{ type: 'heading', heading, icon }, ...cards] }] : [];
}

function shares({ household }: Scene, find: Find): Card[] {
  return household.chores.flatMap(({ id, settings }) =>
    SHARE_LOOKS.flatMap(({ state, claims, ...look }) =>
      tile(find('share', id), settings.name, {
        ...ROW,
        ...look,
        ...((claims || isMulti(settings)) && settings.photo_proof !== 'required' && presses(find('claim', id))),
        ...when(find('share', id), { state }, { attribute: 'today', state: 'true' }),
      }),
    ),
  );
}

function approvals({ board, household, language: { t } }: Scene, find: Find, who: string): Card[] {
  const pair = (name: string, yes: EntityId, no: EntityId, waits: Card): Card[] => {
    const look = { grid_options: ROW.grid_options, hide_state: true, ...waits };
    return [
      ...tile(yes, t('mqtt.dashboard.approve', { who, name }), { color: 'green', ...look, ...presses(yes) }),
      ...tile(no, t('mqtt.dashboard.not_yet', { who, name }), { color: 'grey', ...look, ...presses(no) }),
    ];
  };
  return [
    ...board.chores.flatMap(({ id, name }) => {
      const waits = when(find('share', id), { attribute: 'can_approve', state: 'true' });
      return pair(name, find('approve', id), find('disapprove', id), waits);
    }),
    ...household.shop.rewards.flatMap(({ id, settings: { name } }) => {
      const waits = when(find('reward', id), { state: 'requested' });
      return pair(name, find('approve_reward', id), find('disapprove_reward', id), waits);
    }),
  ];
}

function goals({ household }: Scene, find: Find): Card[] {
  return household.goals.list.flatMap(({ id, settings }) =>
    tile(find('goal', id), settings.name, { ...ROW, color: 'purple' }),
  );
}

function rewards(scene: Scene, find: Find): Card[] {
  const { t } = scene.language;
  const rank = find('rank');
  return [
    ...tile(find('points'), t('mqtt.names.points'), { grid_options: ROW.grid_options }),
    ...tile(rank, t('mqtt.names.rank'), { ...ROW, ...when(rank, { state: 'unknown' }) }),
    ...tile(rank, t('mqtt.names.rank'), {
      ...ROW,
      state_content: ['state', 'status'],
      ...when(rank, { state_not: 'unknown' }),
    }),
    ...goals(scene, find),
    ...scene.household.shop.rewards.flatMap(({ id, settings: { name } }) => {
      const reward = find('reward', id);
      const redeems = presses(find('redeem', id), { text: t('mqtt.dashboard.confirm', { name }) });
      return [
        ...tile(reward, name, { ...ROW, color: 'amber', ...redeems, ...when(reward, { state: 'available' }) }),
        ...tile(reward, name, { ...ROW, color: 'grey', ...when(reward, { state_not: 'available' }) }),
      ];
    }),
  ];
}

export function dashboard(scene: Scene, ids: Entries): object {
  const { home, members, board, language } = scene;
  const { t } = language;
  const of =
    (member: Id | null): Find =>
    (kind, about) =>
      ids[keyOf(kind, member, about)]?.id;
  const each = (cards: (scene: Scene, find: Find) => Card[]): Card[] =>
    members.flatMap(({ member, name }) => section(name, 'mdi:account', cards(scene, of(member))));
  const view = (path: 'today' | 'chores' | 'rewards', sections: Card[]): Card[] =>
    sections.length > 0
      ? [{ type: 'sections', title: t(`mqtt.dashboard.${path}`), path, max_columns: 4, sections }]
      : [];

  const overview = [
    ...(['due_today', 'overdue', 'waiting'] as const).flatMap((kind) => tile(of(null)(kind), t(`mqtt.names.${kind}`))),
    ...goals(scene, of(null)),
    ...members.flatMap(({ member, name }) => approvals(scene, of(member), name)),
  ];
  const chores = board.chores.flatMap(({ id, name }) =>
    tile(of(null)('chore', id), name, { ...ROW, state_content: ['status', 'turn'] }),
  );
  return {
    title: home.name,
    views: [
      ...view('today', [...section(home.name, 'mdi:home', overview), ...each(shares)]),
      ...view('chores', section(t('mqtt.dashboard.chores'), 'mdi:clipboard-check-outline', chores)),
      ...view('rewards', each(rewards)),
    ],
  };
}
