import { usesPoints } from '../../engines/points/players.ts';
import type { Id } from '../../schema/basics.ts';
import type { ShareView } from '../../schema/views.ts';
import { type Attributes, about, type Device, keyOf, named, type Sensor } from './entity.ts';
import type { Scene } from './scene.ts';

/** Home Assistant's history leaves out attributes of more than 16 kB. */
const MOST_LISTED = 25;

const ICONS = { due_today: 'mdi:calendar-today', overdue: 'mdi:clock-alert-outline', waiting: 'mdi:timer-sand' };

export function countEntities({ board, household, language }: Scene, device: Device): Sensor[] {
  const isTheirs = (member: Id): boolean => device.member === null || device.member === member;
  const count = (kind: keyof typeof ICONS, lists: Record<string, string[]>): Sensor => {
    const attributes: Attributes = about(kind, device);
    for (const [name, list] of Object.entries(lists)) attributes[name] = list.slice(0, MOST_LISTED);
    return {
      platform: 'sensor',
      key: keyOf(kind, device.member),
      device,
      ...named(language, `mqtt.names.${kind}`),
      icon: ICONS[kind],
      state: Object.values(lists).flat().length,
      attributes,
    };
  };
  const choresWith = (counts: (share: ShareView) => boolean): string[] =>
    board.chores
      .filter(({ shares }) => shares.some((share) => counts(share) && isTheirs(share.taken_by ?? share.member)))
      .map(({ name }) => name);

  const claims = board.claims.filter(({ member }) => isTheirs(member));
  const requests = board.requests.filter(({ member }) => isTheirs(member));
  const waiting = count('waiting', {
    chores: claims.flatMap(({ chore }) => board.chores.find(({ id }) => id === chore)?.name ?? []),
    ...(usesPoints(household, device.member) && { rewards: requests.map(({ reward_name }) => reward_name) }),
  });
  return [
    count('due_today', { chores: choresWith(({ open, today }) => open && today) }),
    count('overdue', { chores: choresWith(({ open, state }) => open && state === 'overdue') }),
    ...(household.settings.approvals || waiting.state !== 0 ? [waiting] : []),
  ];
}
