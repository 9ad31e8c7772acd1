// A dashboard of Home Assistant's own cards. Names stand only where it shows them as plain text: there is no Markdown
// card, and so no template.
import type { Id } from '../../schema/basics.ts';
import { type Device, type Kind, keyOf } from './entity.ts';
import type { Entries } from './entity-ids.ts';
import type { Scene } from './scene.ts';

type Card = Record<string, unknown>;

const FULL_WIDTH = { grid_options: { columns: 'full' } };
/** In these a tap on a share has nothing to claim. */
const SETTLED = ['claimed', 'approved', 'completed_by_other', 'paused', 'unavailable', 'unknown'];

/** Makes cards for the entities that exist, and none for the rest. */
class Cards {
  readonly #ids: Entries;

  constructor(ids: Entries) {
    this.#ids = ids;
  }

  idOf(kind: Kind, member: Id | null, about?: Id): string | undefined {
    return this.#ids[keyOf(kind, member, about)]?.id;
  }

  tile(entity: string | undefined, name: string, more: Card = {}): Card[] {
    return entity ? [{ type: 'tile', entity, name, ...more }] : [];
  }

  /** A tile that presses a button when it is tapped. */
  press(button: string | undefined, shown: string | undefined, name: string, more: Card, confirmation?: Card): Card[] {
    const tap = {
      action: 'perform-action',
      perform_action: 'button.press',
      target: { entity_id: button },
      confirmation,
    };
    return button ? this.tile(shown, name, { tap_action: tap, icon_tap_action: tap, ...more }) : [];
  }
}

function heading(text: string, icon: string): Card {
  return { type: 'heading', heading: text, icon };
}

function when(entity: string | undefined, condition: Card): Card {
  return { visibility: [{ condition: 'state', entity, ...condition }] };
}

function section(title: Card, cards: Card[]): Card[] {
  return cards.length > 0 ? [{ type: 'grid', cards: [title, ...cards] }] : [];
}

function figures({ language: { t } }: Scene, cards: Cards, { member }: Device, kinds: readonly Figure[]): Card[] {
  return kinds.flatMap((kind) =>
    cards.tile(cards.idOf(kind, member), t(`mqtt.names.${kind}`), kind === 'rank' ? { state_content: 'status' } : {}),
  );
}

type Figure = 'due_today' | 'overdue' | 'waiting' | 'points' | 'rank';

function goals({ household }: Scene, cards: Cards, { member }: Device): Card[] {
  return household.goals.list.flatMap(({ id, settings }) =>
    cards.tile(cards.idOf('goal', member, id), settings.name, {
      state_content: 'status',
      color: 'purple',
      ...FULL_WIDTH,
    }),
  );
}

function shares({ board }: Scene, cards: Cards, { member }: Device): Card[] {
  return board.chores.flatMap(({ id, name }) => {
    const share = cards.idOf('share', member, id);
    const look = (color: string, icon: string, condition: Card): Card => ({
      state_content: 'status',
      color,
      icon,
      ...FULL_WIDTH,
      ...when(share, condition),
    });
    const claim = cards.idOf('claim', member, id);
    return [
      ...cards.press(
        claim,
        share,
        name,
        look('blue', 'mdi:checkbox-blank-circle-outline', { state: ['pending', 'due'] }),
      ),
      ...cards.press(claim, share, name, look('orange', 'mdi:clock-alert-outline', { state: 'overdue' })),
      ...cards.tile(share, name, look('green', 'mdi:check-circle-outline', { state: SETTLED })),
    ];
  });
}

function answers(scene: Scene, cards: Cards, { member, name: who }: Device): Card[] {
  const { t } = scene.language;
  const pair = (name: string, [yes, no]: (string | undefined)[], waits: Card): Card[] => [
    ...cards.press(yes, yes, t('mqtt.dashboard.approve', { who, name }), {
      hide_state: true,
      color: 'green',
      ...FULL_WIDTH,
      ...waits,
    }),
    ...cards.press(no, no, t('mqtt.dashboard.not_yet', { who, name }), {
      hide_state: true,
      color: 'grey',
      ...FULL_WIDTH,
      ...waits,
    }),
  ];
  const of = (about: Id, ...kinds: Kind[]): (string | undefined)[] =>
    kinds.map((kind) => cards.idOf(kind, member, about));
  return [
    ...scene.board.chores.flatMap(({ id, name }) =>
      pair(
        name,
        of(id, 'approve', 'disapprove'),
        when(cards.idOf('share', member, id), { attribute: 'can_approve', state: 'true' }),
      ),
    ),
    ...scene.household.shop.rewards.flatMap(({ id, settings }) =>
      pair(
        settings.name,
        of(id, 'approve_reward', 'disapprove_reward'),
        when(cards.idOf('reward', member, id), { state: 'requested' }),
      ),
    ),
  ];
}

function rewards({ household, language: { t } }: Scene, cards: Cards, { member }: Device): Card[] {
  return household.shop.rewards.flatMap(({ id, settings: { name } }) => {
    const [redeem, reward] = [cards.idOf('redeem', member, id), cards.idOf('reward', member, id)];
    const confirmation = { text: t('mqtt.dashboard.confirm', { name }) };
    return cards.press(redeem, reward, name, { state_content: 'status', color: 'amber', ...FULL_WIDTH }, confirmation);
  });
}

export function dashboard(scene: Scene, ids: Entries): object {
  const { home, members, board, language } = scene;
  const { t } = language;
  const cards = new Cards(ids);
  const each = (make: (member: Device) => Card[]): Card[] =>
    members.flatMap((member) => section(heading(member.name, 'mdi:account'), make(member)));
  const view = (path: 'today' | 'chores' | 'rewards', sections: Card[]): Card[] =>
    sections.length > 0
      ? [{ type: 'sections', title: t(`mqtt.dashboard.${path}`), path, max_columns: 4, sections }]
      : [];

  const overview = section(heading(home.name, 'mdi:home'), [
    ...figures(scene, cards, home, ['due_today', 'overdue', 'waiting']),
    ...goals(scene, cards, home),
    ...members.flatMap((member) => answers(scene, cards, member)),
  ]);
  const chores = board.chores.flatMap(({ id, name }) =>
    cards.tile(cards.idOf('chore', null, id), name, { state_content: ['status', 'turn'], ...FULL_WIDTH }),
  );
  return {
    title: home.name,
    views: [
      ...view('today', [...overview, ...each((member) => shares(scene, cards, member))]),
      ...view('chores', section(heading(t('mqtt.dashboard.chores'), 'mdi:clipboard-check-outline'), chores)),
      ...view(
        'rewards',
        each((member) => [
          ...figures(scene, cards, member, ['points', 'rank']),
          ...goals(scene, cards, member),
          ...rewards(scene, cards, member),
        ]),
      ),
    ],
  };
}
