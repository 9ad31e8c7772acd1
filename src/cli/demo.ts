import { findMember } from '../engines/household/lookup.ts';
import { languageIn } from '../locales/translate.ts';
import { issueResetLink, join } from '../managers/accounts/links.ts';
import { newSecret } from '../managers/accounts/secrets.ts';
import { Sessions } from '../managers/accounts/sessions.ts';
import type { Households } from '../managers/work/households.ts';
import { TimeZone } from '../schema/basics.ts';
import { DEMO_HOUSEHOLD, liveDemo } from '../simulate/demo.ts';
import { storedVersion } from '../store/households.ts';
import type { Store } from '../store/tables.ts';
import { type Io, language } from './io.ts';

export async function addDemo(io: Io, store: Store): Promise<void> {
  if (await storedVersion(store, DEMO_HOUSEHOLD)) return;
  const zone = TimeZone.safeParse(new Intl.DateTimeFormat().resolvedOptions().timeZone).data ?? 'UTC';
  await liveDemo(store, language, zone, io.clock.now());
}

/** A new password at every start: a fixed one would let anyone on the network in. */
export async function demoSignIns(households: Households): Promise<string[]> {
  const { t } = language;
  const household = (await households.read(DEMO_HOUSEHOLD))?.household;
  const password = newSecret().slice(0, 10);
  const lines: string[] = [];
  for (const key of ['demo.admin', 'demo.older'] as const) {
    const member = household && findMember(household, languageIn(household).t(key));
    if (!member) continue;
    const username = `demo-${member.name.toLowerCase()}`;
    const { secret } = await issueResetLink(households, DEMO_HOUSEHOLD, member.id);
    const joined = await join(households, { secret, username, password });
    if (!joined.ok) continue;
    // Joining also signs in, which would be listed as a device that nobody knows.
    await new Sessions(households).signOut(joined.result.credential);
    lines.push(t('cli.demo_sign_in', { name: member.name, role: member.role, username, password }));
  }
  return lines;
}
