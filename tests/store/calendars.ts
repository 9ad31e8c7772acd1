import { expect, it } from 'vitest';
import { issueCalendarLink, revokeCalendarLink } from '../../src/managers/accounts/calendar-links.ts';
import { hashSecret } from '../../src/managers/accounts/secrets.ts';
import { findCalendarLink, listCalendarLinks } from '../../src/store/calendars.ts';
import { foundHome, type NewPlace, open } from './home.ts';

export function calendarTests(newPlace: NewPlace) {
  it('finds a link by its hash alone, until it is revoked or its member or its maker leaves', async () => {
    const store = await open(await newPlace());
    const [home, other] = [await foundHome(store), await foundHome(store, 'other')];
    const actor = async (name: string) => ({ ...home.admin, member: (await home.member(name)).id });
    const issue = async (by: string, whose: string | null) => {
      const issued = await issueCalendarLink(home.households, await actor(by), whose);
      return issued.ok ? issued.result : expect.fail(issued.refusal.code);
    };
    await issue('Pat', 'Ana');
    await issue('Ana', null);
    const { link, secret } = await issue('Ben', null);
    expect(JSON.stringify(await store.db.selectFrom('calendar_links').selectAll().execute())).not.toContain(secret);
    expect(await findCalendarLink(store, hashSecret(secret))).toEqual(link);
    expect([(await listCalendarLinks(store, home.id)).length, await listCalendarLinks(store, other.id)]).toEqual([
      3,
      [],
    ]);

    await home.must('remove_member', { member: 'Ana' });
    await revokeCalendarLink(other.households, other.admin, link.id);
    expect(await listCalendarLinks(store, home.id)).toEqual([link]);
    await revokeCalendarLink(home.households, await actor('Ben'), link.id);
    expect(await findCalendarLink(store, hashSecret(secret))).toBeUndefined();
  });
}
