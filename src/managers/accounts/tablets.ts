// Pairing, changing and revoking wall tablets.
import { customAlphabet } from 'nanoid';
import { findMember, findMemberEver, withChanges } from '../../engines/household/lookup.ts';
import { unlockedApprover } from '../../engines/household/wall.ts';
import { MINUTE } from '../../engines/time/zone.ts';
import type { Actor } from '../../schema/accounts.ts';
import { type Id, type Instant, LIMITS } from '../../schema/basics.ts';
import { limitReached } from '../../schema/limits.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { TABLET_DEFAULTS, type Tablet, type TabletSettings } from '../../schema/wall.ts';
import { findPairedTablet, findTabletByCode, listTablets } from '../../store/wall.ts';
import { addTablet, dropTablet, markPaired, saveTabletSettings } from '../../store/write/wall-rows.ts';
import { asAdmin } from '../work/admin.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { hashSecret, newSecret } from './secrets.ts';

const CODE_LIFE = 10 * MINUTE;

/** No two of these look alike, and eight of them are too many to guess while a code lives. */
const halfOfCode: () => string = customAlphabet('23456789ABCDEFGHJKMNPQRSTUVWXYZ', 4);

function hashCode(code: string): string {
  return hashSecret(code.toUpperCase().replace(/[\s-]/g, ''));
}

export function issuePairingCode(
  households: Households,
  actor: Actor,
  name: string,
): Promise<Answer<{ tablet: Id; code: string; expires_at: Instant }>> {
  return asAdmin(households, actor, async (work) => {
    const { household } = actor;
    // A new code replaces any that waits, so only the paired count.
    const paired = (await listTablets(households.store, household, work.now)).filter(isPaired);
    if (paired.length >= LIMITS.tablets) return refuse(limitReached('tablets'));
    const [id, code, expires_at] = [work.newId(), `${halfOfCode()}-${halfOfCode()}`, work.now + CODE_LIFE];
    work.rows.push(addTablet({ household, id }, { name, ...TABLET_DEFAULTS }, hashCode(code), work.now, expires_at));
    return accept({ tablet: id, code, expires_at });
  });
}

export function isPaired({ code_expires_at }: Tablet): boolean {
  return code_expires_at === null;
}

/** Returns the tablet's secret. */
export async function pairTablet(households: Households, code: string): Promise<Answer<string>> {
  const find = (): Promise<Tablet | undefined> => findTabletByCode(households.store, hashCode(code), households.now());
  const tablet = await find();
  if (!tablet) return refuse({ code: 'wrong_code' });
  return households.transact(tablet.household, async (work) => {
    // Asked again in the household's turn, so that two tablets cannot both use it.
    if (!(await find())) return refuse({ code: 'wrong_code' });
    const secret = newSecret();
    work.rows.push(markPaired(tablet, hashSecret(secret)));
    work.emit({ type: 'tablet_paired', name: tablet.settings.name });
    return accept(secret);
  });
}

export function authenticateTablet({ store }: Households, secret: string): Promise<Tablet | undefined> {
  return findPairedTablet(store, hashSecret(secret));
}

async function withTablet(
  { store }: Households,
  work: UnitOfWork,
  id: Id,
  act: (tablet: Tablet) => Answer<Nothing>,
): Promise<Answer<Nothing>> {
  const tablet = (await listTablets(store, work.household.id, work.now)).find((other) => other.id === id);
  return tablet ? act(tablet) : refuse({ code: 'not_found' });
}

function reconfigure(work: UnitOfWork, tablet: Tablet, changes: Partial<TabletSettings>): Answer<Nothing> {
  const settings = withChanges(tablet.settings, changes);
  for (const [earlier, setting] of [
    ['morning', 'afternoon'],
    ['afternoon', 'evening'],
    ['evening', 'night'],
  ] as const) {
    if (settings[setting] <= settings[earlier])
      return refuse({ code: 'invalid_settings', setting, reason: 'parts_out_of_order' });
  }
  const chosen = new Set<Id>();
  for (const name of settings.one_card) {
    const member = findMemberEver(work.household, name);
    if (!member) return refuse({ code: 'unknown_member', name });
    if (member.removed_at === null) chosen.add(member.id);
  }
  work.rows.push(saveTabletSettings(tablet, { ...settings, one_card: [...chosen] }));
  return accept({});
}

export function editTablet(
  households: Households,
  actor: Actor,
  id: Id,
  changes: Partial<TabletSettings>,
): Promise<Answer<Nothing>> {
  return asAdmin(households, actor, (work) =>
    withTablet(households, work, id, (tablet) => reconfigure(work, tablet, changes)),
  );
}

/** The one setting that an approver may change, at the tablet itself. */
export function setCards(
  households: Households,
  { household, id }: Tablet,
  choice: { member: string; one_card: boolean },
): Promise<Answer<Nothing>> {
  return households.transact(household, (work) =>
    withTablet(households, work, id, (tablet) => {
      if (!unlockedApprover(work, tablet)) return refuse({ code: 'pin_needed' });
      const member = findMember(work.household, choice.member)?.id;
      if (!member) return refuse({ code: 'unknown_member', name: choice.member });
      const others = tablet.settings.one_card.filter((other) => other !== member);
      return reconfigure(work, tablet, { one_card: choice.one_card ? [...others, member] : others });
    }),
  );
}

export function revokeTablet(households: Households, actor: Actor, id: Id): Promise<Answer<Nothing>> {
  return asAdmin(households, actor, (work) =>
    withTablet(households, work, id, (tablet) => {
      work.rows.push(dropTablet(tablet));
      if (isPaired(tablet)) work.emit({ type: 'tablet_revoked', name: tablet.settings.name });
      return accept({});
    }),
  );
}
