import { hasRole } from '../engines/household/access.ts';
import { currentMembers, findChore } from '../engines/household/lookup.ts';
import { unlockedMember } from '../engines/household/wall.ts';
import { usesPoints } from '../engines/points/players.ts';
import { availableTo, costFor, redeemRefusal, savedFor } from '../engines/points/shop.ts';
import { writeWall } from '../engines/time/local-time.ts';
import { isNight, partAt } from '../engines/time/parts-of-day.ts';
import { toWall } from '../engines/time/zone.ts';
import type { Id } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import type { StoredPin, Tablet, WallMember, WallView } from '../schema/wall.ts';
import { choreView, memberView, waitingClaimViews } from './board.ts';
import { requestViews } from './shop.ts';
import { jobsOf } from './wall/jobs.ts';
import { type Reader, timestamp } from './wording.ts';

function jarOf(household: Household, member: Id): WallMember['jar'] {
  const reward = usesPoints(household, member) ? savedFor(household, member) : undefined;
  if (!reward) return null;
  const cost = costFor(reward, member);
  // Asking sets the price aside, which must not look like an emptied jar.
  const asked = household.shop.requests.some((request) => request.member === member && request.reward === reward.id);
  const saved = asked ? cost : Math.min(Math.max(availableTo(household, member), 0), cost);
  const { name, picture } = reward.settings;
  const unasked = redeemRefusal(household, reward, member) ? 'filling' : 'ready';
  const piece = household.settings.currency_picture;
  return { saved, cost, piece, reward: { id: reward.id, name, picture }, state: asked ? 'asked' : unasked };
}

/** Only what the wall shows, since anyone in the room can read it. */
export function wallView(reader: Reader, tablet: Tablet, pins: StoredPin[]): WallView {
  const { household, now } = reader;
  const { settings } = tablet;
  const clock = writeWall({ wall: toWall(household.settings.time_zone, now), dateOnly: false }).slice(0, 16);
  const chores = household.chores.filter((chore) => !chore.settings.archived).map((chore) => choreView(reader, chore));
  return {
    household: household.id,
    language: household.settings.language,
    name: household.settings.name,
    now: timestamp(now),
    clock,
    part: partAt(clock.slice(11), settings),
    night: isNight(clock.slice(11), settings),
    unlocked: unlockedMember(reader, tablet)?.id ?? null,
    members: currentMembers(household).map((member) => {
      const { id, name, colour, picture, paused } = memberView(reader, member);
      return {
        id,
        name,
        colour,
        picture,
        approver: hasRole(member, 'approver'),
        has_pin: pins.some((pin) => pin.member === id),
        away: paused,
        one_card: settings.one_card.includes(id),
        jobs: jobsOf(reader, chores, member, settings),
        jar: jarOf(household, id),
      };
    }),
    waiting: waitingClaimViews(household).map(({ id, chore, member, photo }) => {
      const { name = '', picture = null } = findChore(household, chore)?.settings ?? {};
      return { claim: id, chore, member, name, picture, photo };
    }),
    wishes: requestViews(reader).map(({ id, reward, member, reward_name, picture }) => ({
      request: id,
      reward,
      member,
      name: reward_name,
      picture,
    })),
  };
}
