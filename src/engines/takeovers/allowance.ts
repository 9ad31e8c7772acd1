import type { Id, Instant } from '../../schema/basics.ts';
import type { Household, Takeover } from '../../schema/records.ts';
import { DAY, HOUR, startOfWeek } from '../time/zone.ts';

const ANSWERABLE_FOR = 168 * HOUR;
/** Longer than any week, with its clock change. */
const KEPT_FOR = 8 * DAY;

/** Handing back uncounts a takeover, unless its return favour has already been had. */
export function isCounted({ exchange, stand_in, handed_back, answered }: Takeover): boolean {
  return !exchange && !stand_in && (!handed_back || answered);
}

export function takeoversThisWeek({ takeovers, settings }: Household, member: Id, now: Instant): number {
  const monday = startOfWeek(settings.time_zone, now);
  const tookPart = ({ taker, owner }: Takeover): boolean => taker === member || owner === member;
  return takeovers.filter((takeover) => takeover.at >= monday && isCounted(takeover) && tookPart(takeover)).length;
}

export function takeoversLeft(household: Household, member: Id, now: Instant): number {
  return Math.max(0, household.settings.takeovers_per_week - takeoversThisWeek(household, member, now));
}

/** The oldest favour that `helper` did for `member` and that can still be returned. */
export function favourOwed({ takeovers }: Household, member: Id, helper: Id, now: Instant): Takeover | undefined {
  return takeovers.find(
    ({ taker, owner, at, exchange, answered, handed_back }) =>
      taker === helper && owner === member && !exchange && !answered && !handed_back && now - at < ANSWERABLE_FOR,
  );
}

export function withTakeover(household: Household, takeover: Takeover): Takeover[] {
  const favour = takeover.exchange && favourOwed(household, takeover.taker, takeover.owner, takeover.at);
  const recent = household.takeovers.filter(({ at }) => takeover.at - at < KEPT_FOR);
  return [...recent.map((other) => (other === favour ? { ...other, answered: true } : other)), takeover];
}
