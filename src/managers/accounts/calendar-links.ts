import { accessRefusal, mayActFor } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import { type CalendarLink, MOST_CALENDAR_LINKS } from '../../schema/calendars.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { listCalendarLinks } from '../../store/calendars.ts';
import type { Store } from '../../store/tables.ts';
import { dropCalendarLink, insertCalendarLink } from '../../store/write/calendar-rows.ts';
import type { Households } from '../work/households.ts';
import { onBehalfOf } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { hashSecret, newSecret } from './secrets.ts';

interface Issued {
  link: CalendarLink;
  secret: string;
}

/** Members look after the links that they made and those that show their chores; approvers, after all. */
export async function calendarLinksFor(store: Store, household: Household, viewer: Id): Promise<CalendarLink[]> {
  const links = await listCalendarLinks(store, household.id);
  return links.filter(({ member, made_by }) => mayActFor(household, viewer, made_by, member ?? made_by));
}

function asMember<Result>(
  households: Households,
  actor: Actor,
  act: (work: UnitOfWork) => Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  return households.transact(actor.household, (work) => {
    const refusal = accessRefusal(work.household, actor, { role: 'member', writes: true });
    work.actor = actor.member;
    return refusal ? refuse(refusal) : act(work);
  });
}

/** Anyone may have the household's, which shows nothing that their own screens do not. */
export function issueCalendarLink(households: Households, actor: Actor, whose: string | null): Promise<Answer<Issued>> {
  const { household, member: made_by } = actor;
  return asMember(households, actor, async (work) => {
    const own = (await listCalendarLinks(households.store, household)).filter((link) => link.made_by === made_by);
    if (own.length >= MOST_CALENDAR_LINKS)
      return refuse({ code: 'too_many_calendar_links', limit: MOST_CALENDAR_LINKS });

    const issue = (member: Id | null): Answer<Issued> => {
      const link = { household, id: work.newId(), member, made_by, created_at: work.now };
      const secret = newSecret();
      work.rows.push(insertCalendarLink(link, hashSecret(secret)));
      work.emit({ type: 'calendar_link_changed', member, how: 'made' });
      return accept({ link, secret });
    };
    return whose === null ? issue(null) : onBehalfOf(work, findMember, whose, ({ id }) => issue(id));
  });
}

export function revokeCalendarLink(households: Households, actor: Actor, id: Id): Promise<Answer<Nothing>> {
  return asMember(households, actor, async (work) => {
    const links = await calendarLinksFor(households.store, work.household, actor.member);
    const link = links.find((other) => other.id === id);
    if (!link) return refuse({ code: 'not_found' });
    work.rows.push(dropCalendarLink(link));
    work.emit({ type: 'calendar_link_changed', member: link.member, how: 'revoked' });
    return accept({});
  });
}
