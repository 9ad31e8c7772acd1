import { currentMembers, findMember } from '../engines/household/lookup.ts';
import { Failure } from '../locales/failure.ts';
import { issueResetLink, issueSetUpLink } from '../managers/accounts/links.ts';
import { rewindClock } from '../managers/transfer.ts';
import { findAccount } from '../store/access.ts';
import { linkUrl } from '../views/wording.ts';
import { type Io, language } from './io.ts';
import { type AddressFlags, baseUrl, type StoreFlags } from './options.ts';
import { chooseHousehold, withHouseholds } from './store.ts';

export type OperatorFlags = StoreFlags & AddressFlags & { household?: string };

export function resetPassword(io: Io, name: string, flags: OperatorFlags): Promise<void> {
  return withHouseholds(io, flags, { access: 'guest', create: false }, async (households) => {
    const household = await chooseHousehold(households, flags.household);
    const account = await findAccount(households.store, name);
    const member =
      findMember(household, name) ??
      (account?.household === household.id ? findMember(household, account.member) : undefined);
    if (!member) {
      const choices = language.list(currentMembers(household).map((other) => other.name));
      throw new Failure('failures.unknown_member', { name, choices });
    }
    const { secret } = await issueResetLink(households, household.id, member.id);
    io.out(language.t('cli.reset_link', { name: member.name, link: linkUrl(baseUrl(flags), secret) }));
  });
}

export function newHousehold(io: Io, flags: OperatorFlags): Promise<void> {
  return withHouseholds(io, flags, { access: 'guest', create: false }, async (households) => {
    const { secret } = await issueSetUpLink(households, { firstRun: false });
    io.out(language.t('cli.set_up_link', { link: linkUrl(baseUrl(flags), secret) }));
  });
}

export function rewind(io: Io, flags: OperatorFlags): Promise<void> {
  return withHouseholds(io, flags, { access: 'owner', create: false }, async (households) => {
    const { id, settings, settled_at } = await chooseHousehold(households, flags.household);
    if (settled_at <= households.now()) throw new Failure('failures.not_ahead', { name: settings.name });
    await rewindClock(households, id);
    io.out(language.t('cli.rewound', { name: settings.name }));
  });
}
